<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-decant-project">
    <comment>Decant project</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.example.Decant"/>
    <glob pattern="*.decant"/>
  </mime-type>
  <mime-type type="text/x-soql">
    <comment>SOQL query</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.soql"/>
  </mime-type>
</mime-info>
