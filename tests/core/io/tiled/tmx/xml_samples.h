#pragma once

#include <string>

/// Spelled exactly as the writer spells them.
namespace tilestride::test::xml_samples {

inline const std::string tileset = R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cave" class="Rock" tilewidth="8" tileheight="9" spacing="1" margin="2" tilecount="6" columns="3" objectalignment="right" tilerendersize="grid" fillmode="preserve-aspect-fit" backgroundcolor="#102030">
 <transformations hflip="1"/>
 <tileoffset x="-1" y="4"/>
 <image source="art/cave.png" trans="ff00ff" width="30" height="23"/>
 <tile id="2" type="Drip" probability="0.25">
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="3" height="4">
    <capsule/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="120"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="moss" type="edge" tile="1">
   <wangcolor name="wet" color="#00ff00" tile="-1" probability="0.5"/>
   <wangtile tileid="4" wangid="1,0,0,0,1,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
)";

inline const std::string pattern = R"(<?xml version="1.0" encoding="UTF-8"?>
<template>
 <tileset firstgid="1" source="cave.tsx"/>
 <object name="lamp" type="Light" gid="3" x="0" y="0" width="8" height="9" rotation="45" visible="0"/>
</template>
)";

inline const std::string map = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" class="Cave" orientation="hexagonal" renderorder="left-up" hexsidelength="4" staggeraxis="x" staggerindex="even" width="2" height="2" tilewidth="8" tileheight="9" infinite="0" backgroundcolor="#80102030" nextlayerid="9" nextobjectid="7" my:mood="damp" xmlns:my="urn:my">
 <properties>
  <property name="bag" type="list">
   <item type="object" value="2"/>
   <item type="class" propertytype="Gem">
    <properties>
     <property name="cut" type="int" propertytype="Cut" value="3"/>
     <property name="hue" propertytype="Hue" value="red,blue"/>
    </properties>
   </item>
  </property>
  <property name="deep" type="bool" value="true"/>
  <property name="glow" type="color" value=""/>
  <property name="note" value="&lt;a&gt; &amp; &quot;b&quot;&#13;&#10;&#9;c"/>
  <property name="song" type="file" value="../song.ogg"/>
  <property name="tilt" type="float" value="-0.1"/>
 </properties>
 <my:story>Once <b>upon</b> a time</my:story>
 <tileset firstgid="1" source="cave.tsx"/>
 <tileset firstgid="7" name="props" tilewidth="4" tileheight="4" tilecount="1" columns="0">
  <tile id="5" x="1" y="0" width="4" height="4">
   <image width="8" height="4" format="png">
    <data encoding="base64">AAAA</data>
   </image>
  </tile>
 </tileset>
 <group id="1" name="all" visible="0" locked="1" opacity="0.5" tintcolor="#ff0000" parallaxx="2" offsetx="1.5" offsety="0">
  <layer id="2" name="floor" width="2" height="2" mode="multiply">
   <data encoding="csv">
1,0,
4026531842,12
</data>
  </layer>
  <imagelayer id="3" name="mist" repeatx="1">
   <image source="mist.png"/>
  </imagelayer>
 </group>
 <objectgroup id="4" name="things" draworder="index" color="#a0a0a4">
  <object id="1" template="lamp.tx" x="3" y="4" rotation="0"/>
  <object id="2" x="0" y="0" opacity="0.5">
   <polyline points="0,0 1.5,-2"/>
  </object>
  <object id="3" x="0" y="0" width="40" height="9">
   <text pixelsize="7" wrap="1" halign="justify" valign="bottom" underline="1"> two
lines </text>
  </object>
 </objectgroup>
</map>
)";

} // namespace tilestride::test::xml_samples
