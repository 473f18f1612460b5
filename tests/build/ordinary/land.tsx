<?xml version="1.0" encoding="UTF-8"?>
<tileset name="café" tilewidth="8" tileheight="8" tilecount="4" columns="2">
 <tileoffset x="60" y="0"/>
 <image source="art.png" width="16" height="16"/>
 <tile id="1" type="rock">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <objectgroup><object id="1" x="0.5" y="0" width="4" height="4" visible="1"/></objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="100"/></animation>
 </tile>
</tileset>
