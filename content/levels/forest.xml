<?xml version="1.0" encoding="UTF-8"?>
<scene name="Sunset forest" background="#21142e"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/scene.xsd">
  <bounds minx="0" miny="0" maxx="1440" maxy="270"/>

  <property name="music" type="file" value="music/forest.ogg"/>
  <tileset name="Forest" file="tiles/forest.png" tilewidth="16" tileheight="16">
    <tile id="0" symbol="["/> <tile id="1" symbol="="/> <tile id="2" symbol="]"/>
    <tile id="3" symbol="("/> <tile id="4" symbol="#"/> <tile id="5" symbol=")"/>
    <tile id="6" symbol="{"/> <tile id="7" symbol="_"/> <tile id="8" symbol="}"/>
    <tile id="9" symbol="/"/> <tile id="10" symbol="\"/> <tile id="11" symbol="7"/>
    <tile id="12" symbol="F"/> <tile id="13" symbol="+"/> <tile id="14" symbol=":"/>
    <tile id="15" symbol="C"/> <tile id="16" symbol="-"/> <tile id="17" symbol="D"/>
    <tile id="18" symbol="&quot;"/> <tile id="19" symbol="'"/> <tile id="20" symbol="*"/>
    <tile id="21" symbol="m"/>
    <tile id="22" symbol="H" type="bridge"><rectangle minx="0" miny="0" maxx="16" maxy="5"/></tile>
    <tile id="23" symbol="w"/>
    <tile id="24" symbol="~">
      <frame tile="24" ms="180"/> <frame tile="25" ms="180"/> <frame tile="26" ms="180"/> <frame tile="27" ms="180"/>
    </tile>
  </tileset>

  <layer name="Sky" parallaxx="0"><texture file="backdrop/sky.pcx" repeat="x"/></layer>
  <layer name="Clouds" parallaxx="0.04"><texture file="backdrop/clouds.png" repeat="x"/></layer>
  <layer name="Mountains" parallaxx="0.1"><texture file="backdrop/mountains.tga" y="58" repeat="x"/></layer>
  <layer name="Hills" parallaxx="0.25"><texture file="backdrop/hills.png" y="126" repeat="x"/></layer>
  <layer name="Pines" parallaxx="0.5"><texture file="backdrop/pines.png" y="122" repeat="x"/></layer>

  <layer name="Trees">
    <texture file="scenery/maple.png" x="-4" y="85"/>
    <texture file="scenery/bush.png" x="116" y="206"/>
    <texture file="scenery/sapling.png" x="406" y="115"/>
    <texture file="scenery/bush.png" x="458" y="174" flipx="1"/>
    <texture file="scenery/bush.png" x="576" y="206"/>
    <texture file="scenery/maple.png" x="674" y="85" flipx="1"/>
    <texture file="scenery/sapling.png" x="832" y="99" flipx="1"/>
    <texture file="scenery/bush.png" x="896" y="190"/>
    <texture file="scenery/bush.png" x="1066" y="190" flipx="1"/>
    <texture file="scenery/maple.png" x="1244" y="69"/>
    <texture file="scenery/bush.png" x="1400" y="174"/>
    <texture file="scenery/lantern.png" x="208" y="194"/>
    <texture file="scenery/lantern.png" x="772" y="178"/>
    <texture file="scenery/lantern.png" x="1356" y="162"/>
    <texture file="scenery/sign.png" x="140" y="182"/>
    <text name="Sign" font="fonts/foxfire.ttf" x="143" y="185" width="58" align="center" color="#ffe9c0">The cave is that way ></text>
  </layer>

  <layer name="Actors">
    <gameobject name="Fox" collidable="1" zindex="-1">
      <sprite file="actors/fox.aseprite#idle"/>
      <sprite file="actors/fox.aseprite#run"/>
      <sprite file="actors/fox.aseprite#jump"/>
      <sprite file="actors/fox.aseprite#fall"/>
      <position x="72" y="176"/>
    </gameobject>
    <gameobject type="door" collidable="1" shrink="0.5" zindex="1">
      <sprite file="items/door.png"/>
      <position x="1376" y="144"/>
    </gameobject>
    <gameobject name="West wall" solid="1"><rectangle minx="-16" miny="-200" maxx="0" maxy="272"/></gameobject>
    <gameobject name="East wall" solid="1"><rectangle minx="1440" miny="-200" maxx="1456" maxy="272"/></gameobject>
    <gameobject type="beetle" collider="mask"><sprite file="actors/beetle.ani"/><position x="350" y="208"/></gameobject>
    <gameobject type="beetle" collider="mask"><sprite file="actors/beetle.ani"/><position x="580" y="208"/></gameobject>
    <gameobject type="beetle" collider="mask"><sprite file="actors/beetle.ani"/><position x="840" y="160"/></gameobject>
    <gameobject type="beetle" collider="mask"><sprite file="actors/beetle.ani"/><position x="1120" y="192"/></gameobject>
    <gameobject type="beetle" collider="mask"><sprite file="actors/beetle.ani"/><position x="1300" y="176"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="236" y="192"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="256" y="178"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="276" y="192"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="318" y="120"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="338" y="120"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="566" y="120"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="586" y="120"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="636" y="168"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="656" y="154"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="676" y="168"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="806" y="150"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="826" y="150"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="846" y="150"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="918" y="104"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="938" y="104"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="964" y="170"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="984" y="156"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="1004" y="170"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="1108" y="136"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="1128" y="136"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="1180" y="156"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="1200" y="142"/></gameobject>
    <gameobject type="gem" collider="circle"><sprite file="items/gem.ani"/><position x="1220" y="156"/></gameobject>
    <emitter file="effects/leaf.png" x="52" y="130" width="80" height="30" rate="1.4" seed="1"
             lifetime="4 6" speed="12 22" angle="40 80" spin="-120 120" endcolor="#ffffff00"/>
    <emitter file="effects/leaf.png" x="730" y="130" width="80" height="30" rate="1.4" seed="2"
             lifetime="4 6" speed="12 22" angle="40 80" spin="-120 120" endcolor="#ffffff00"/>
    <emitter file="effects/leaf.png" x="1300" y="114" width="80" height="30" rate="1.4" seed="3"
             lifetime="4 6" speed="12 22" angle="40 80" spin="-120 120" endcolor="#ffffff00"/>
    <emitter name="Fireflies" file="effects/mote.png" x="720" y="175" width="1440" height="90" rate="18" burst="36"
             lifetime="2 5" speed="2 9" startcolor="#fff3b0" endcolor="#f59a2e00" blend="additive"/>
  </layer>

  <layer name="Plants and water" y="112">
    <tiles>
      .........................................................*................................
      .....................m.............".m....................................................
      .....................................................................m"...................
      .................................................'.''''...................................
      .........................'*"**.*m............................................."'''..*.m*."
      *."*"'.....................................*".''*.........m*......'''m.m**................
      ........*..'.*......'*."*.........'''"....................................................
      ..........................................................................................
      .............~~~~~~~...................~~~~~...............~~~~~~~~......~~~~~............
      .............wwwwwww...................wwwww...............wwwwwwww......wwwww............
    </tiles>
  </layer>

  <layer name="Ground" y="128">
    <tiles solid="1">
      .........................................................C-D..............................
      ...................C--D............C-D....................................................
      .....................................................................C-D..................
      .................................................[+=+==]..................................
      .........................[+===+=]................(#:###).....................[==+=+===+===
      +=+===]..................(######)..........[=+===/##:##\+==]...HHH[===++=]...(#:####:###::
      ######\======]HHHHH[=+==+/:###::\=++++=]...(#:##########::#)......(#:###:)...(#:##########
      #######:#####).....(#####:##::###:##::#)...(#######:######:)......(::####)...(#######:####
      ####::##:####).....(:########:#########)...(######:###::###)......(######)...(#:####:###:#
    </tiles>
  </layer>

  <layer name="Lamplight" blend="additive" tint="#ffb050">
    <texture file="effects/glow.png" x="185" y="170"/>
    <texture file="effects/glow.png" x="749" y="154"/>
    <texture file="effects/glow.png" x="1333" y="138"/>
  </layer>
</scene>
