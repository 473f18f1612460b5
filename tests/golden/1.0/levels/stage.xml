<scene name="The stage" type="arena" background="#10203040" layerscollide="1">
  <bounds minx="-8" miny="-4" maxx="320" maxy="180"/>
  <camera x="3" y="4" zoom="2" rotation="15"><bounds minx="1" miny="2" maxx="300" maxy="170"/></camera>
  <parallaxorigin x="40" y="30" at="bottom"/>
  <property name="open" type="bool" value="1"/>
  <property name="gold" type="int" value="-5000000000"/>
  <property name="weight" type="float" value="0.1"/>
  <property name="motto" value="Onwards"/>
  <property name="sky" type="color" value="#01020304"/>
  <property name="icon" type="file" value="crate.png"/>
  <property name="idle" type="file" value="spin"/>
  <property name="next" type="file" value="hexagonal.tmx"/>
  <property name="note" type="file" value="note.txt"/>
  <property name="exit" type="record">
    <property name="key" type="object" value="7"/>
    <property name="codes" type="list"><property type="int" value="4"/><property value="two"/></property>
  </property>

  <tileset name="Rock" file="tiles.png" tilewidth="8" tileheight="8">
    <tile id="1" type="wall" solid="1"/>
    <tile id="2"><frame tile="2" ms="200"/><frame tile="3" ms="50"/></tile>
  </tileset>

  <layer id="4" name="Back" type="scenery" x="5" y="6" parallaxx="0.5" parallaxy="0.25" tint="#ff804020"
         blend="additive" visible="0" collision="0" order="file">
    <property name="depth" type="int" value="9"/>
    <texture id="3" name="Wall" file="crate.png" x="10" y="20" anchor="pivot" flipx="1" repeat="x" tint="#11223344"
             blend="multiply" visible="0">
      <pivot x="2" y="3"/><scale x="2" y="-3"/><rotate value="30"/><crop minx="1" miny="2" maxx="9" maxy="8"/>
      <size width="40" height="30" fill="repeat" align="top-right"/><nineslice left="1" top="2" right="3" bottom="4"/>
    </texture>
    <texture id="4" name="stretch" file="crate.png" flipy="1" repeat="y"><size width="9" height="9" fill="stretch"/></texture>
    <texture id="5" name="contain" file="crate.png"><pivot at="bottom"/><size width="9" height="9" fill="contain"/></texture>
    <texture id="6" name="cover" file="crate.png"><size width="9" height="9" fill="cover"/></texture>
    <texture id="7" name="crop" file="crate.png"><size width="9" height="9" fill="crop"/></texture>
    <texture id="8" name="overflow" file="crate.png"><size width="9" height="9" fill="overflow"/></texture>
  </layer>

  <layer id="5" name="Actors" order="y" blend="multiply">
    <camera follow="7" followx="8" followy="-9" lag="0.5"/>
    <walkmask file="walk.png" x="100" y="110"/>
    <depthmap file="depth.png" x="120" y="130"/>
    <gameobject id="6" name="Plain"><sprite file="crate.png"/></gameobject>
    <gameobject id="7" name="Hero" type="player" zindex="-2" animation="turn" animationspeed="1.5" solid="1" slides="0"
                collider="obb" shrink="0.75" category="6" collideswith="9" nearness="200" tint="#55667788"
                blend="additive" flipx="1" flipy="1" visible="0" anchor="pivot">
      <sprite name="rest" file="crate.png"/>
      <sprite name="turn" file="spin"/>
      <position x="50" y="60"/><direction x="3" y="-4"/><speed value="25"/><spin value="90"/>
      <scale x="0.5" y="4"/><rotate value="45"/><pivot x="1" y="5"/>
      <body minx="1" miny="2" maxx="5" maxy="6"/>
      <property name="health" type="int" value="3"/>
    </gameobject>
    <gameobject id="8" name="circle" collider="circle"><sprite file="spin"/></gameobject>
    <gameobject id="9" name="polygon" collider="polygon"><sprite file="spin"/></gameobject>
    <gameobject id="10" name="mask" collider="mask"><sprite file="spin"/></gameobject>
    <gameobject id="11" name="figures">
      <rectangle minx="1" miny="2" maxx="3" maxy="4"/>
      <ellipse minx="5" miny="6" maxx="9" maxy="8"/>
      <capsule minx="10" miny="11" maxx="20" maxy="15"/>
      <point x="21" y="22"/>
      <polygon points="0,0 8,0 4,6"/>
      <polyline points="1,1 7,3"/>
    </gameobject>
    <emitter id="2" name="Sparks" file="spin" x="70" y="80" blend="additive" rate="12" burst="5" emitting="0"
             lifetime="0.5 2" speed="20 40" angle="10 80" spin="-30 60" width="7" height="9" gravityx="-1" gravityy="98"
             startcolor="#ff000080" endcolor="#0000ff40" startscale="2" endscale="0.25" capacity="64" seed="99"/>
  </layer>

  <layer id="6" name="Ground">
    <tiles solid="1">
      0 1x .
      . 2y 7d
    </tiles>
  </layer>
</scene>
