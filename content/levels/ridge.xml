<?xml version="1.0" encoding="UTF-8"?>
<scene name="Windy ridge" background="#21142e"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/scene.xsd">
  <bounds minx="0" miny="0" maxx="1024" maxy="270"/>

  <property name="music" type="file" value="music/forest.ogg"/>
  <tileset name="Forest" file="tiles/forest.png" tilewidth="16" tileheight="16">
    <tile id="0" symbol="["/> <tile id="1" symbol="="/> <tile id="3" symbol="("/> <tile id="4" symbol="#"/>
    <tile id="9" symbol="L"/> <tile id="13" symbol="+"/> <tile id="14" symbol=":"/>
    <tile id="22" symbol="H" type="ledge" oneway="1"><rectangle minx="0" miny="0" maxx="16" maxy="5"/></tile>
    <tile id="28" symbol="/"><polygon points="0,16 16,0 16,16"/></tile> <tile id="30" symbol="r"/>
    <tile id="29" symbol="\"><polygon points="0,0 16,16 0,16"/></tile> <tile id="31" symbol="f"/>
  </tileset>

  <layer name="Sky" parallaxx="0"><texture file="backdrop/sky.pcx" repeat="x"/></layer>
  <layer name="Clouds" parallaxx="0.04"><texture file="backdrop/clouds.png" repeat="x"/></layer>
  <layer name="Mountains" parallaxx="0.1"><texture file="backdrop/mountains.tga" y="58" repeat="x"/></layer>
  <layer name="Hills" parallaxx="0.25"><texture file="backdrop/hills.png" y="126" repeat="x"/></layer>

  <layer name="Trees">
    <texture file="scenery/bush.png" x="190" y="142"/>
    <texture file="scenery/sapling.png" x="380" y="131"/>
    <texture file="scenery/bush.png" x="530" y="126" flipx="1"/>
    <texture file="scenery/maple.png" x="870" y="85"/>
  </layer>

  <layer name="Actors">
    <gameobject name="Fox" collidable="1" zindex="-1">
      <sprite file="actors/fox.aseprite#idle"/>
      <position x="40" y="176"/>
    </gameobject>
    <gameobject name="Crate" type="crate" pushable="1"><sprite file="scenery/crate.png"/><position x="336" y="192"/></gameobject>
    <gameobject name="Lift" type="lift" carries="1" oneway="1">
      <sprite file="scenery/lift.png"/>
      <position x="608" y="136"/>
      <speed value="32"/>
      <property name="top" type="float" value="80"/>
      <property name="bottom" type="float" value="135"/>
    </gameobject>
    <gameobject type="door" collidable="1" shrink="0.5" zindex="1">
      <sprite file="items/door.png"/>
      <position x="968" y="160"/>
    </gameobject>
    <gameobject name="West wall" solid="1"><rectangle minx="-16" miny="-200" maxx="0" maxy="272"/></gameobject>
    <gameobject name="East wall" solid="1"><rectangle minx="1024" miny="-200" maxx="1040" maxy="272"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="72" y="88"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="92" y="88"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="186" y="132"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="206" y="132"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="226" y="132"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="404" y="112"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="520" y="116"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="540" y="116"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="624" y="28"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="690" y="52"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="710" y="52"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="800" y="100"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="832" y="132"/></gameobject>
  </layer>

  <layer name="Ground" y="80">
    <tiles solid="1">
      .........................................[+==+=\................
      .........................................(#####f\...............
      ....HHHH.................................(######f\..............
      .........................................(#:#####f\.............
      ..............................[==+==+==+=L###:####f\............
      ..HHHH..../=+==\..............(#######:########:###f\...........
      ........./r##:#f\.............(:########:########:##f\..........
      ......../r#####:f\............(##:########:########:#f\.........
      +==+==+=r########f+==+==+==+==L####:########:########:f==+==+==+
      #:########:########:########:########:########:########:########
      ###:########:########:########:########:########:########:######
      #####:########:########:########:########:########:########:####
    </tiles>
  </layer>
</scene>
