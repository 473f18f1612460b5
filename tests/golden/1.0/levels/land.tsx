<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="land" class="terrain" tilewidth="8" tileheight="8" tilecount="8" columns="4"
         tilerendersize="grid" fillmode="preserve-aspect-fit">
 <tileoffset x="2" y="-3"/>
 <properties><property name="season" value="winter"/></properties>
 <image source="tiles.png" width="32" height="16"/>
 <tile id="5" type="slope">
  <properties><property name="grip" type="float" value="0.5"/></properties>
  <objectgroup>
   <object id="1" name="step" type="ledge" x="1" y="2" width="3" height="4">
    <properties><property name="oneway" type="bool" value="true"/></properties>
   </object>
   <object id="2" x="2" y="1" width="4" height="4"><ellipse/></object>
   <object id="3" x="0" y="8"><polygon points="0,0 8,-8 8,0"/></object>
  </objectgroup>
 </tile>
</tileset>
