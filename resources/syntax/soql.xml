<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Decant SOQL" section="Database" version="1" kateversion="5.62" extensions="*.soql" casesensitive="0">
  <highlighting>
    <list name="keywords">
      <item>SELECT</item><item>FROM</item><item>WHERE</item><item>WITH</item><item>HAVING</item><item>LIMIT</item>
      <item>OFFSET</item><item>AS</item><item>AND</item><item>OR</item><item>NOT</item>
      <item>IN</item><item>LIKE</item><item>INCLUDES</item><item>EXCLUDES</item><item>ASC</item><item>DESC</item>
      <item>NULLS</item><item>FIRST</item><item>LAST</item><item>TYPEOF</item><item>WHEN</item><item>THEN</item>
      <item>ELSE</item><item>END</item><item>ROLLUP</item><item>CUBE</item><item>AT</item><item>ABOVE</item>
      <item>BELOW</item><item>ABOVE_OR_BELOW</item><item>SECURITY_ENFORCED</item><item>USER_MODE</item>
      <item>SYSTEM_MODE</item>
    </list>
    <list name="constants">
      <item>NULL</item><item>TRUE</item><item>FALSE</item><item>TODAY</item><item>YESTERDAY</item><item>TOMORROW</item>
      <item>LAST_90_DAYS</item><item>NEXT_90_DAYS</item>
    </list>
    <contexts>
      <context name="Query" attribute="Name" lineEndContext="#stay">
        <DetectSpaces/>
        <DetectChar char="'" attribute="Text" context="Text"/>
        <DetectChar char="&quot;" attribute="Heading" context="Heading"/>
        <Detect2Chars char="-" char1="-" attribute="Comment" context="LineComment"/>
        <Detect2Chars char="/" char1="/" attribute="Comment" context="LineComment"/>
        <Detect2Chars char="/" char1="*" attribute="Comment" context="BlockComment"/>
        <!-- Order, Group, Scope and Data are names too, so they count only in these pairs. -->
        <RegExpr String="(?:(?:ORDER|GROUP)\s+BY|USING\s+SCOPE|DATA\s+CATEGORY)\b" insensitive="true" attribute="Keyword"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <RegExpr String="(?:(?:LAST|NEXT)_N_[A-Z_]+|N_[A-Z_]+_AGO):\d*|(?:LAST|THIS|NEXT)_(?:WEEK|MONTH|(?:FISCAL_)?(?:QUARTER|YEAR))\b" insensitive="true" attribute="Constant"/>
        <RegExpr String="\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[-+]\d\d:?\d\d)?)?|\d\d:[\d:.]+Z?|[-+]?\d+(?:\.\d+)?" attribute="Constant"/>
        <RegExpr String=":[^\W\d]\w*" attribute="Parameter"/>
        <RegExpr String="\w++(?=\()" attribute="Function"/>
        <RegExpr String="\w[\w.]*"/>
      </context>
      <context name="Text" attribute="Text" lineEndContext="#pop">
        <RegExpr String="\\(?:u[0-9a-fA-F]{4}|.)" attribute="Escape"/>
        <DetectChar char="'" attribute="Text" context="#pop"/>
      </context>
      <context name="Heading" attribute="Heading" lineEndContext="#pop">
        <RegExpr String="\\." attribute="Escape"/>
        <DetectChar char="&quot;" attribute="Heading" context="#pop"/>
      </context>
      <context name="LineComment" attribute="Comment" lineEndContext="#pop"/>
      <context name="BlockComment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars char="*" char1="/" attribute="Comment" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Name" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Parameter" defStyleNum="dsVariable"/>
      <itemData name="Text" defStyleNum="dsString"/>
      <itemData name="Heading" defStyleNum="dsString"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="--"/>
      <comment name="multiLine" start="/*" end="*/"/>
    </comments>
    <keywords casesensitive="0" weakDeliminator="." additionalDeliminator="'&quot;"/>
  </general>
</language>
