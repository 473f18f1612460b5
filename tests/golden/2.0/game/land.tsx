<tileset name="land" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="tiles.png" width="32" height="16"/>
 <tile id="1" type="ladder"><properties><property name="sensor" type="bool" value="true"/></properties></tile>
</tileset>
