<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.Decant</id>
  <name>Decant</name>
  <summary>Get complete data out of Salesforce</summary>
  <!-- Of this file alone: software centres show it only under such a licence. -->
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Decant browses the schema of a Salesforce org, previews SOQL queries, and exports them to CSV, Excel, JSON or
      SQLite files that are checked to be complete. Queries are saved as projects that run again, also on a schedule.
    </p>
    <p>It never changes an org. A built-in demo org shows it at work without an account.</p>
  </description>
  <launchable type="desktop-id">org.example.Decant.desktop</launchable>
  <provides>
    <binary>decant</binary>
    <binary>decant-cli</binary>
    <mediatype>application/x-decant-project</mediatype>
    <mediatype>text/x-soql</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-03"/>
  </releases>
</component>
