<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="16" tileheight="16" spacing="1" margin="2" tilecount="12" columns="4" objectalignment="center" backgroundcolor="#102030">
 <tileoffset x="-2" y="3"/>
 <grid orientation="isometric" width="16" height="8"/>
 <transformations hflip="1" vflip="0" rotate="1" preferuntransformed="1"/>
 <properties>
  <property name="notes" type="file" value="notes/sheet.txt"/>
 </properties>
 <image source="../art/sheet.png" trans="ff00ff" width="71" height="54"/>
 <tile id="1" type="lava" probability="0.25">
  <properties>
   <property name="damage" type="int" value="7"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0.333333" y="1" width="14.5" height="7" rotation="15"/>
   <object id="4" type="edge" x="2" y="2">
    <polygon points="0,0 8.25,-1.5 3,9"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="0"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="paths" type="edge" tile="-1">
   <wangcolor name="dirt" color="#804000" tile="4" probability="0.5">
    <properties>
     <property name="speed" type="float" value="0.75"/>
    </properties>
   </wangcolor>
   <wangcolor name="stone" color="#808080" tile="-1" probability="1"/>
   <wangtile tileid="4" wangid="1,0,2,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="2,0,2,0,2,0,2,0"/>
   <properties>
    <property name="walkable" type="bool" value="true"/>
   </properties>
  </wangset>
 </wangsets>
</tileset>
