<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BuiltIn</name>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Overworld</source>
        <translation>大地图</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脉</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>宝物</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>红钥匙</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>绿钥匙</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>蓝钥匙</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>黄钥匙</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>红门</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>绿门</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>蓝门</translation>
    </message>
    <message>
        <source>Yellow door</source>
        <translation>黄门</translation>
    </message>
    <message>
        <source>Bent corridor</source>
        <translation>拐角走廊</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>牢房</translation>
    </message>
    <message>
        <source>Chamber</source>
        <translation>厅室</translation>
    </message>
    <message>
        <source>Chapel</source>
        <translation>礼拜堂</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>蓄水池</translation>
    </message>
    <message>
        <source>Collapsed room</source>
        <translation>坍塌的房间</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>墓穴</translation>
    </message>
    <message>
        <source>Dogleg corridor</source>
        <translation>折线走廊</translation>
    </message>
    <message>
        <source>Forked corridor</source>
        <translation>分岔走廊</translation>
    </message>
    <message>
        <source>Great hall</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>Guard room</source>
        <translation>守卫室</translation>
    </message>
    <message>
        <source>L-shaped room</source>
        <translation>L 形房间</translation>
    </message>
    <message>
        <source>Long corridor</source>
        <translation>长走廊</translation>
    </message>
    <message>
        <source>Moated shrine</source>
        <translation>环水神殿</translation>
    </message>
    <message>
        <source>Overgrown garden</source>
        <translation>荒芜的花园</translation>
    </message>
    <message>
        <source>Pillared hall</source>
        <translation>立柱大厅</translation>
    </message>
    <message>
        <source>Rotunda</source>
        <translation>圆厅</translation>
    </message>
    <message>
        <source>Short corridor</source>
        <translation>短走廊</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>宝库</translation>
    </message>
    <message>
        <source>Well room</source>
        <translation>水井房</translation>
    </message>
    <message>
        <source>Caverns</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Winding caves with pools, monsters and hidden treasure.</source>
        <translation>蜿蜒的洞穴，有水池、怪物和隐藏的宝物。</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>大陆</translation>
    </message>
    <message>
        <source>Ranges, forests and rivers, with roads from town to town.</source>
        <translation>山脉、森林与河流，道路连接各个城镇。</translation>
    </message>
    <message>
        <source>Furnished rooms, with locked doors on the way to the stairs.</source>
        <translation>带陈设的房间，通往楼梯的路上有上锁的门。</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>Pillared halls and guard rooms, with a key to find.</source>
        <translation>立柱大厅和守卫室，还有一把待寻的钥匙。</translation>
    </message>
    <message>
        <source>Kingdom</source>
        <translation>王国</translation>
    </message>
    <message>
        <source>An island with a castle, and roads between its towns.</source>
        <translation>有城堡的岛屿，城镇之间有道路相连。</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷城</translation>
    </message>
    <message>
        <source>A maze with chambers, two keys and treasure in its dead ends.</source>
        <translation>带厅室的迷宫，有两把钥匙，死路里藏着宝物。</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>废墟</translation>
    </message>
    <message>
        <source>Broken walls and ponds in an overgrown town.</source>
        <translation>荒草丛生的城镇里，断墙与池塘交错。</translation>
    </message>
    <message>
        <source>One way ↑</source>
        <translation>单向 ↑</translation>
    </message>
    <message>
        <source>One way →</source>
        <translation>单向 →</translation>
    </message>
    <message>
        <source>One way ↓</source>
        <translation>单向 ↓</translation>
    </message>
    <message>
        <source>One way ←</source>
        <translation>单向 ←</translation>
    </message>
    <message>
        <source>Teleporter 1</source>
        <translation>传送点 1</translation>
    </message>
    <message>
        <source>Teleporter 2</source>
        <translation>传送点 2</translation>
    </message>
    <message>
        <source>Teleporter 3</source>
        <translation>传送点 3</translation>
    </message>
    <message>
        <source>Teleporter 4</source>
        <translation>传送点 4</translation>
    </message>
    <message>
        <source>Autumn leaves</source>
        <translation>秋叶</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>基岩</translation>
    </message>
    <message>
        <source>Broken floor</source>
        <translation>破损地板</translation>
    </message>
    <message>
        <source>Clutter</source>
        <translation>杂物</translation>
    </message>
    <message>
        <source>Cobwebs</source>
        <translation>蛛网</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>深海</translation>
    </message>
    <message>
        <source>Dry grass</source>
        <translation>枯草</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>田野</translation>
    </message>
    <message>
        <source>Forests</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>砾石</translation>
    </message>
    <message>
        <source>Lush grass</source>
        <translation>茂盛草地</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>苔藓</translation>
    </message>
    <message>
        <source>Mountains and hills</source>
        <translation>山脉和丘陵</translation>
    </message>
    <message>
        <source>Open water</source>
        <translation>开阔水域</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>草木丛生</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>铺石路面</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙地</translation>
    </message>
    <message>
        <source>Tall walls</source>
        <translation>高墙</translation>
    </message>
    <message>
        <source>Wall cores</source>
        <translation>墙体内部</translation>
    </message>
    <message>
        <source>Wall ornaments</source>
        <translation>墙饰</translation>
    </message>
    <message>
        <source>Weeds on paving</source>
        <translation>铺石上的杂草</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>火把</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>木桶</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>桌子</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>架子</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>石棺</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>雕像</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>火盆</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>巨石</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>橡树</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房屋</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨头</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>下边缘</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>左下角</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>右下角</translation>
    </message>
    <message>
        <source>Broadleaf trees</source>
        <translation>阔叶树</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>蜡烛</translation>
    </message>
    <message>
        <source>Chequered tiles</source>
        <translation>棋盘地砖</translation>
    </message>
    <message>
        <source>Cobweb on the left</source>
        <translation>左侧蛛网</translation>
    </message>
    <message>
        <source>Cobweb on the right</source>
        <translation>右侧蛛网</translation>
    </message>
    <message>
        <source>Collapsed east end</source>
        <translation>坍塌的东端</translation>
    </message>
    <message>
        <source>Collapsed north end</source>
        <translation>坍塌的北端</translation>
    </message>
    <message>
        <source>Collapsed south end</source>
        <translation>坍塌的南端</translation>
    </message>
    <message>
        <source>Collapsed west end</source>
        <translation>坍塌的西端</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the left</source>
        <translation>墙帽：左侧为墙面底部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the left and a face&apos;s foot on the right</source>
        <translation>墙帽：左侧为墙面底部，右侧为墙面底部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the left and a face&apos;s top on the right</source>
        <translation>墙帽：左侧为墙面底部，右侧为墙面顶部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the right</source>
        <translation>墙帽：右侧为墙面底部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the left</source>
        <translation>墙帽：左侧为墙面顶部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the left and a face&apos;s foot on the right</source>
        <translation>墙帽：左侧为墙面顶部，右侧为墙面底部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the left and a face&apos;s top on the right</source>
        <translation>墙帽：左侧为墙面顶部，右侧为墙面顶部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the right</source>
        <translation>墙帽：右侧为墙面顶部</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>裂缝</translation>
    </message>
    <message>
        <source>Dunes, far from walls</source>
        <translation>远离墙的沙丘</translation>
    </message>
    <message>
        <source>Fallen leaves</source>
        <translation>落叶</translation>
    </message>
    <message>
        <source>Falling diagonal</source>
        <translation>下降对角</translation>
    </message>
    <message>
        <source>Ferns in the damp</source>
        <translation>潮湿处的蕨类</translation>
    </message>
    <message>
        <source>Ferns on moss</source>
        <translation>苔藓上的蕨类</translation>
    </message>
    <message>
        <source>Field east of a road</source>
        <translation>道路东侧的农田</translation>
    </message>
    <message>
        <source>Field south of a road</source>
        <translation>道路南侧的农田</translation>
    </message>
    <message>
        <source>Flower meadows</source>
        <translation>花丛</translation>
    </message>
    <message>
        <source>Foot of a face, alone</source>
        <translation>墙面底部，单独</translation>
    </message>
    <message>
        <source>Foot of a face, left end</source>
        <translation>墙面底部，左端</translation>
    </message>
    <message>
        <source>Foot of a face, middle</source>
        <translation>墙面底部，中间</translation>
    </message>
    <message>
        <source>Foot of a face, right end</source>
        <translation>墙面底部，右端</translation>
    </message>
    <message>
        <source>Fungi on the north ledge</source>
        <translation>北侧岩架上的菌类</translation>
    </message>
    <message>
        <source>Fungi on the south ledge</source>
        <translation>南侧岩架上的菌类</translation>
    </message>
    <message>
        <source>Gems and gold</source>
        <translation>宝石与黄金</translation>
    </message>
    <message>
        <source>Glowing toadstools</source>
        <translation>发光的蘑菇</translation>
    </message>
    <message>
        <source>Ivy on low faces</source>
        <translation>矮墙面上的常春藤</translation>
    </message>
    <message>
        <source>Ivy on tall faces</source>
        <translation>高墙面上的常春藤</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>提灯</translation>
    </message>
    <message>
        <source>Large flagstones</source>
        <translation>大石板</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左边缘</translation>
    </message>
    <message>
        <source>Loose stones</source>
        <translation>散落的石块</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>Moss on top</source>
        <translation>顶部的苔藓</translation>
    </message>
    <message>
        <source>Niches and chains</source>
        <translation>壁龛与锁链</translation>
    </message>
    <message>
        <source>Notch at bottom left</source>
        <translation>左下内角</translation>
    </message>
    <message>
        <source>Notch at bottom right</source>
        <translation>右下内角</translation>
    </message>
    <message>
        <source>Notch at top left</source>
        <translation>左上内角</translation>
    </message>
    <message>
        <source>Notch at top right</source>
        <translation>右上内角</translation>
    </message>
    <message>
        <source>Old paving</source>
        <translation>旧铺石</translation>
    </message>
    <message>
        <source>Passage from north to south</source>
        <translation>南北向通道</translation>
    </message>
    <message>
        <source>Passage from west to east</source>
        <translation>东西向通道</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>山峰</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>卵石</translation>
    </message>
    <message>
        <source>Pines</source>
        <translation>松树</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>芦苇</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右边缘</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>Rising diagonal</source>
        <translation>上升对角</translation>
    </message>
    <message>
        <source>Rocks off the shore</source>
        <translation>近岸礁石</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>花形地砖</translation>
    </message>
    <message>
        <source>Rubble under walls</source>
        <translation>墙下的瓦砾</translation>
    </message>
    <message>
        <source>Sand over old paving</source>
        <translation>旧铺石上的沙</translation>
    </message>
    <message>
        <source>Scree under walls</source>
        <translation>墙下的碎石</translation>
    </message>
    <message>
        <source>Spires on the north ledge</source>
        <translation>北侧岩架上的石笋</translation>
    </message>
    <message>
        <source>Spires on the south ledge</source>
        <translation>南侧岩架上的石笋</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Summits</source>
        <translation>山顶</translation>
    </message>
    <message>
        <source>Tall grass</source>
        <translation>高草</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上边缘</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Top of a face, left end</source>
        <translation>墙面顶部，左端</translation>
    </message>
    <message>
        <source>Top of a face, middle</source>
        <translation>墙面顶部，中间</translation>
    </message>
    <message>
        <source>Top of a face, right end</source>
        <translation>墙面顶部，右端</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>右上角</translation>
    </message>
    <message>
        <source>Top: edge east</source>
        <translation>顶面：东边缘</translation>
    </message>
    <message>
        <source>Top: edge east, south</source>
        <translation>顶面：东、南边缘</translation>
    </message>
    <message>
        <source>Top: edge east, south, west</source>
        <translation>顶面：东、南、西边缘</translation>
    </message>
    <message>
        <source>Top: edge east, south; notch north-west</source>
        <translation>顶面：东、南边缘；西北内角</translation>
    </message>
    <message>
        <source>Top: edge east, west</source>
        <translation>顶面：东、西边缘</translation>
    </message>
    <message>
        <source>Top: edge east; notch north-west</source>
        <translation>顶面：东边缘；西北内角</translation>
    </message>
    <message>
        <source>Top: edge east; notch south-west</source>
        <translation>顶面：东边缘；西南内角</translation>
    </message>
    <message>
        <source>Top: edge east; notch south-west, north-west</source>
        <translation>顶面：东边缘；西南、西北内角</translation>
    </message>
    <message>
        <source>Top: edge north</source>
        <translation>顶面：北边缘</translation>
    </message>
    <message>
        <source>Top: edge north, east</source>
        <translation>顶面：北、东边缘</translation>
    </message>
    <message>
        <source>Top: edge north, east, south</source>
        <translation>顶面：北、东、南边缘</translation>
    </message>
    <message>
        <source>Top: edge north, east, south, west</source>
        <translation>顶面：北、东、南、西边缘</translation>
    </message>
    <message>
        <source>Top: edge north, east, west</source>
        <translation>顶面：北、东、西边缘</translation>
    </message>
    <message>
        <source>Top: edge north, east; notch south-west</source>
        <translation>顶面：北、东边缘；西南内角</translation>
    </message>
    <message>
        <source>Top: edge north, south</source>
        <translation>顶面：北、南边缘</translation>
    </message>
    <message>
        <source>Top: edge north, south, west</source>
        <translation>顶面：北、南、西边缘</translation>
    </message>
    <message>
        <source>Top: edge north, west</source>
        <translation>顶面：北、西边缘</translation>
    </message>
    <message>
        <source>Top: edge north, west; notch south-east</source>
        <translation>顶面：北、西边缘；东南内角</translation>
    </message>
    <message>
        <source>Top: edge north; notch south-east</source>
        <translation>顶面：北边缘；东南内角</translation>
    </message>
    <message>
        <source>Top: edge north; notch south-east, south-west</source>
        <translation>顶面：北边缘；东南、西南内角</translation>
    </message>
    <message>
        <source>Top: edge north; notch south-west</source>
        <translation>顶面：北边缘；西南内角</translation>
    </message>
    <message>
        <source>Top: edge south</source>
        <translation>顶面：南边缘</translation>
    </message>
    <message>
        <source>Top: edge south, west</source>
        <translation>顶面：南、西边缘</translation>
    </message>
    <message>
        <source>Top: edge south, west; notch north-east</source>
        <translation>顶面：南、西边缘；东北内角</translation>
    </message>
    <message>
        <source>Top: edge south; notch north-east</source>
        <translation>顶面：南边缘；东北内角</translation>
    </message>
    <message>
        <source>Top: edge south; notch north-east, north-west</source>
        <translation>顶面：南边缘；东北、西北内角</translation>
    </message>
    <message>
        <source>Top: edge south; notch north-west</source>
        <translation>顶面：南边缘；西北内角</translation>
    </message>
    <message>
        <source>Top: edge west</source>
        <translation>顶面：西边缘</translation>
    </message>
    <message>
        <source>Top: edge west; notch north-east</source>
        <translation>顶面：西边缘；东北内角</translation>
    </message>
    <message>
        <source>Top: edge west; notch north-east, south-east</source>
        <translation>顶面：西边缘；东北、东南内角</translation>
    </message>
    <message>
        <source>Top: edge west; notch south-east</source>
        <translation>顶面：西边缘；东南内角</translation>
    </message>
    <message>
        <source>Top: middle</source>
        <translation>顶面：中间</translation>
    </message>
    <message>
        <source>Top: notch north-east</source>
        <translation>顶面：东北内角</translation>
    </message>
    <message>
        <source>Top: notch north-east, north-west</source>
        <translation>顶面：东北、西北内角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east</source>
        <translation>顶面：东北、东南内角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east, north-west</source>
        <translation>顶面：东北、东南、西北内角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east, south-west</source>
        <translation>顶面：东北、东南、西南内角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east, south-west, north-west</source>
        <translation>顶面：东北、东南、西南、西北内角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-west</source>
        <translation>顶面：东北、西南内角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-west, north-west</source>
        <translation>顶面：东北、西南、西北内角</translation>
    </message>
    <message>
        <source>Top: notch north-west</source>
        <translation>顶面：西北内角</translation>
    </message>
    <message>
        <source>Top: notch south-east</source>
        <translation>顶面：东南内角</translation>
    </message>
    <message>
        <source>Top: notch south-east, north-west</source>
        <translation>顶面：东南、西北内角</translation>
    </message>
    <message>
        <source>Top: notch south-east, south-west</source>
        <translation>顶面：东南、西南内角</translation>
    </message>
    <message>
        <source>Top: notch south-east, south-west, north-west</source>
        <translation>顶面：东南、西南、西北内角</translation>
    </message>
    <message>
        <source>Top: notch south-west</source>
        <translation>顶面：西南内角</translation>
    </message>
    <message>
        <source>Top: notch south-west, north-west</source>
        <translation>顶面：西南、西北内角</translation>
    </message>
    <message>
        <source>Tufts</source>
        <translation>草丛</translation>
    </message>
    <message>
        <source>Turning trees</source>
        <translation>变色的树</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>藤蔓</translation>
    </message>
    <message>
        <source>Water lilies</source>
        <translation>睡莲</translation>
    </message>
    <message>
        <source>Weeds</source>
        <translation>杂草</translation>
    </message>
    <message>
        <source>Weeds in the damp</source>
        <translation>潮湿处的杂草</translation>
    </message>
    <message>
        <source>Weeds on moss</source>
        <translation>苔藓上的杂草</translation>
    </message>
    <message>
        <source>Window with a shaft of light</source>
        <translation>透入光束的窗</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>冒险</translation>
    </message>
    <message>
        <source>A whole game: an overworld, caves and two dungeons with a boss.</source>
        <translation>一个完整的游戏：大地图、洞穴和两座有首领的地牢。</translation>
    </message>
    <message>
        <source>Deep cave</source>
        <translation>深洞</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首领</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Cracked rock</source>
        <translation>开裂的岩石</translation>
    </message>
    <message>
        <source>Small key</source>
        <translation>小钥匙</translation>
    </message>
    <message>
        <source>Small door</source>
        <translation>小门</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>Closed gate</source>
        <translation>关闭的闸门</translation>
    </message>
    <message>
        <source>Open gate</source>
        <translation>打开的闸门</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草甸</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>矿井</translation>
    </message>
    <message>
        <source>Crosscut</source>
        <translation>横巷</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>洼地</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>水槽</translation>
    </message>
    <message>
        <source>Bat roost</source>
        <translation>蝙蝠巢</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>营地</translation>
    </message>
    <message>
        <source>Caved-in drift</source>
        <translation>坍塌的巷道</translation>
    </message>
    <message>
        <source>Corner chute</source>
        <translation>转角溜井</translation>
    </message>
    <message>
        <source>Deep landing</source>
        <translation>深处落脚台</translation>
    </message>
    <message>
        <source>Flooded drift</source>
        <translation>积水的巷道</translation>
    </message>
    <message>
        <source>Forgotten shrine</source>
        <translation>被遗忘的神龛</translation>
    </message>
    <message>
        <source>Guarded hoard</source>
        <translation>有守卫的宝藏</translation>
    </message>
    <message>
        <source>Hanging rock</source>
        <translation>悬岩</translation>
    </message>
    <message>
        <source>Hidden seam</source>
        <translation>隐藏的矿脉</translation>
    </message>
    <message>
        <source>High shelf</source>
        <translation>高处岩台</translation>
    </message>
    <message>
        <source>Ladder shaft</source>
        <translation>梯子竖井</translation>
    </message>
    <message>
        <source>Low crawl</source>
        <translation>低矮通道</translation>
    </message>
    <message>
        <source>Lower gate</source>
        <translation>下层闸门</translation>
    </message>
    <message>
        <source>Old gallery</source>
        <translation>旧巷道</translation>
    </message>
    <message>
        <source>Open shaft</source>
        <translation>敞开的竖井</translation>
    </message>
    <message>
        <source>Ore pocket</source>
        <translation>矿囊</translation>
    </message>
    <message>
        <source>Pit props</source>
        <translation>坑木</translation>
    </message>
    <message>
        <source>Pithead</source>
        <translation>井口</translation>
    </message>
    <message>
        <source>Plank bridge</source>
        <translation>木板桥</translation>
    </message>
    <message>
        <source>Powder store</source>
        <translation>火药库</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>落石</translation>
    </message>
    <message>
        <source>Scaffold</source>
        <translation>脚手架</translation>
    </message>
    <message>
        <source>Spike run</source>
        <translation>尖刺通道</translation>
    </message>
    <message>
        <source>Spiked rim</source>
        <translation>尖刺坑沿</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>钟乳石</translation>
    </message>
    <message>
        <source>Stepped stope</source>
        <translation>阶梯采场</translation>
    </message>
    <message>
        <source>Stone pillars</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Sump</source>
        <translation>集水坑</translation>
    </message>
    <message>
        <source>Sunken door</source>
        <translation>下沉的门</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>活板门</translation>
    </message>
    <message>
        <source>Two levels</source>
        <translation>上下两层</translation>
    </message>
    <message>
        <source>Winch house</source>
        <translation>绞车房</translation>
    </message>
    <message>
        <source>Winze</source>
        <translation>暗井</translation>
    </message>
    <message>
        <source>Back wall</source>
        <translation>背景墙</translation>
    </message>
    <message>
        <source>Flooded features</source>
        <translation>水中地物</translation>
    </message>
    <message>
        <source>Pond beds</source>
        <translation>池底</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>支撑物</translation>
    </message>
    <message>
        <source>Timbers</source>
        <translation>木支架</translation>
    </message>
    <message>
        <source>Below a feature with water on the left</source>
        <translation>左侧有水的地物下方</translation>
    </message>
    <message>
        <source>Below a feature with water on the right</source>
        <translation>右侧有水的地物下方</translation>
    </message>
    <message>
        <source>Bracket on the left</source>
        <translation>左侧托架</translation>
    </message>
    <message>
        <source>Bracket on the right</source>
        <translation>右侧托架</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Deep water on the left</source>
        <translation>左侧深水</translation>
    </message>
    <message>
        <source>Deep water on the right</source>
        <translation>右侧深水</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平线</translation>
    </message>
    <message>
        <source>Horizon up to 12 rows</source>
        <translation>地平线（最多 12 行）</translation>
    </message>
    <message>
        <source>Horizon up to 16 rows</source>
        <translation>地平线（最多 16 行）</translation>
    </message>
    <message>
        <source>Horizon up to 20 rows</source>
        <translation>地平线（最多 20 行）</translation>
    </message>
    <message>
        <source>Horizon up to 24 rows</source>
        <translation>地平线（最多 24 行）</translation>
    </message>
    <message>
        <source>Horizon up to 4 rows</source>
        <translation>地平线（最多 4 行）</translation>
    </message>
    <message>
        <source>Horizon up to 8 rows</source>
        <translation>地平线（最多 8 行）</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>树根</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>竖井</translation>
    </message>
    <message>
        <source>Surface on the left</source>
        <translation>左侧水面</translation>
    </message>
    <message>
        <source>Surface on the right</source>
        <translation>右侧水面</translation>
    </message>
    <message>
        <source>Timber of 2 cells</source>
        <translation>2 格木支架</translation>
    </message>
    <message>
        <source>Timber of 3 cells</source>
        <translation>3 格木支架</translation>
    </message>
    <message>
        <source>Timber of 4 cells</source>
        <translation>4 格木支架</translation>
    </message>
    <message>
        <source>Timber of 5 cells</source>
        <translation>5 格木支架</translation>
    </message>
    <message>
        <source>Timber of 6 cells</source>
        <translation>6 格木支架</translation>
    </message>
    <message>
        <source>Timber of 7 cells</source>
        <translation>7 格木支架</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>水下</translation>
    </message>
    <message>
        <source>Left to right over pits and cliffs, with secrets to find.</source>
        <translation>从左到右越过深坑和悬崖，还有秘密等待发现。</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>矿井</translation>
    </message>
    <message>
        <source>Down through a grid of rooms, past spikes, to the exit.</source>
        <translation>向下穿过一间间房间，避开尖刺，抵达出口。</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>尖刺</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Temple key</source>
        <translation>神殿钥匙</translation>
    </message>
</context>
<context>
    <name>Mapwright</name>
    <message>
        <source>%1 stands where nobody can walk.</source>
        <translation>%1位于无法行走的位置。</translation>
    </message>
    <message>
        <source>%1 cannot be reached from the start.</source>
        <translation>从起点无法到达%1。</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>关卡没有起点。</translation>
    </message>
    <message>
        <source>This is a second start; only the first one is checked.</source>
        <translation>这是多余的起点；只检查第一个。</translation>
    </message>
    <message>
        <source>The level has no exit.</source>
        <translation>关卡没有出口。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>图层“%1”已锁定。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>图层“%1”已隐藏。</translation>
    </message>
    <message>
        <source>A project can have at most %1 terrains.</source>
        <translation>一个项目最多可有 %1 种地形。</translation>
    </message>
    <message>
        <source>A project needs at least one ground terrain.</source>
        <translation>项目至少需要一种地面地形。</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; is empty or already in use.</source>
        <translation>类型“%1”为空或已被占用。</translation>
    </message>
    <message>
        <source>Each level needs a name of its own.</source>
        <translation>每个关卡都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>A size of %1×%2 would cut off hand edits</source>
        <translation>大小改为 %1×%2 会裁掉手动编辑的内容</translation>
    </message>
    <message>
        <source>cannot be read: it is not a plain file</source>
        <translation>无法读取：不是普通文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>cannot be written: the folder %1 cannot be made</source>
        <translation>无法写入：无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>cannot be written: it is not a plain file</source>
        <translation>无法写入：不是普通文件</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>a project is saved, not exported</source>
        <translation>项目应当保存，而不是导出</translation>
    </message>
    <message>
        <source>there are more rows than the level&apos;s %1</source>
        <translation>行数多于关卡的 %1 行</translation>
    </message>
    <message>
        <source>there are more cells than the level&apos;s %1</source>
        <translation>格数多于关卡的 %1 格</translation>
    </message>
    <message>
        <source>cell %1,%2 holds something that cannot be there</source>
        <translation>格子 %1,%2 含有不能放在该处的内容</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>应为%1</translation>
    </message>
    <message>
        <source>a tile such as 1:24</source>
        <translation>形如 1:24 的图块</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not valid JSON (%3)</source>
        <translation>第 %1 行，第 %2 列：不是有效的 JSON（%3）</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a text that is not empty</source>
        <translation>非空文本</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的数</translation>
    </message>
    <message>
        <source>a colour such as #40a0ff</source>
        <translation>形如 #40a0ff 的颜色</translation>
    </message>
    <message>
        <source>a list of two numbers</source>
        <translation>含两个数的列表</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>其中之一（%1）</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>missing; expected %1</source>
        <translation>缺失；应为%1</translation>
    </message>
    <message>
        <source>groups are nested deeper than the limit of %1</source>
        <translation>组的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>this is used twice</source>
        <translation>此值重复使用</translation>
    </message>
    <message>
        <source>a generated object has no id</source>
        <translation>生成的对象没有 ID</translation>
    </message>
    <message>
        <source>at least one turn must be allowed</source>
        <translation>至少要允许一种旋转方向</translation>
    </message>
    <message>
        <source>one visible character that nothing else uses</source>
        <translation>一个未被占用的可见字符</translation>
    </message>
    <message>
        <source>the id of a ground</source>
        <translation>某种地面的 ID</translation>
    </message>
    <message>
        <source>this is not a Mapwright project: it has no formatVersion number</source>
        <translation>这不是 Mapwright 项目：没有 formatVersion 版本号</translation>
    </message>
    <message>
        <source>it has format version %1, from a newer Mapwright; this one reads up to version %2</source>
        <translation>其格式版本为 %1，来自较新的 Mapwright；本程序最高可读取版本 %2</translation>
    </message>
    <message>
        <source>a project needs at least one level</source>
        <translation>项目至少需要一个关卡</translation>
    </message>
    <message>
        <source>an unsigned 64-bit number in quotes</source>
        <translation>带引号的 64 位无符号整数</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>a level is at most %1×%1 cells</source>
        <translation>关卡最大为 %1×%1 格</translation>
    </message>
    <message>
        <source>there is no map in it</source>
        <translation>其中没有地图</translation>
    </message>
    <message>
        <source>the character %1 is not in the legend</source>
        <translation>图例中没有字符 %1</translation>
    </message>
    <message>
        <source>the project has no walkable ground to put under it</source>
        <translation>项目中没有可铺在其下方的可行走地面</translation>
    </message>
    <message>
        <source>this falls on %1,%2, outside the level of %3×%4 cells</source>
        <translation>此处落在 %1,%2，超出了 %3×%4 格的关卡</translation>
    </message>
    <message>
        <source>the level uses tileset %1, which the project does not have</source>
        <translation>关卡使用了图块集 %1，但项目中没有该图块集</translation>
    </message>
    <message>
        <source>the level uses tile %1, which tileset %2 does not have</source>
        <translation>关卡使用了图块 %1，但图块集 %2 中没有该图块</translation>
    </message>
    <message>
        <source>a name or a text holds a control character, which XML cannot store</source>
        <translation>名称或文本含有 XML 无法存储的控制字符</translation>
    </message>
    <message>
        <source>it declares the parameter &quot;%1&quot; twice</source>
        <translation>它重复声明了参数“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not made of lower-case letters, digits and underscores</source>
        <translation>“%1”只能由小写字母、数字和下划线组成</translation>
    </message>
    <message>
        <source>its default size is not one that a level can have</source>
        <translation>其默认大小不是有效的关卡大小</translation>
    </message>
    <message>
        <source>The plugin %1 was not loaded: %2</source>
        <translation>未能加载插件 %1：%2</translation>
    </message>
    <message>
        <source>it holds no generator</source>
        <translation>其中没有生成器</translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;; none is installed</source>
        <translation>没有生成器“%1”；尚未安装任何生成器</translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;; installed are %2</source>
        <translation>没有生成器“%1”；已安装的有 %2</translation>
    </message>
    <message>
        <source>it threw an unknown exception</source>
        <translation>它抛出了未知异常</translation>
    </message>
    <message>
        <source>a percentage from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的百分比</translation>
    </message>
    <message>
        <source>%1 must be %2, not &quot;%3&quot;</source>
        <translation>%1 必须是%2，而不是“%3”</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>步骤 %1：%2</translation>
    </message>
    <message>
        <source>Step %1 was set up with version %2 of its generator and ran with version %3, so a seed may give another level.</source>
        <translation>步骤 %1 是用其生成器的版本 %2 设置的，却以版本 %3 运行，因此同一种子可能生成不同的关卡。</translation>
    </message>
    <message>
        <source>The generator &quot;%1&quot; failed: %2</source>
        <translation>生成器“%1”运行失败：%2</translation>
    </message>
    <message>
        <source>it reads the parameter &quot;%1&quot;, which it does not declare</source>
        <translation>它读取了未声明的参数“%1”</translation>
    </message>
    <message>
        <source>it changed the size of its cells</source>
        <translation>它改变了网格的大小</translation>
    </message>
    <message>
        <source>it made a cell that the project&apos;s terrains do not allow</source>
        <translation>它生成了项目的地形不允许的格子</translation>
    </message>
    <message>
        <source>the picture would be %1×%2 pixels, and the limit is %3 a side and %4 million in all; use a scale of %5 or less</source>
        <translation>图像将达到 %1×%2 像素，而上限为每边 %3 像素、总计 %4 百万像素；请使用不大于 %5 的比例</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>要替换已有的文件吗？</translation>
    </message>
    <message>
        <source>&amp;Hide the panels</source>
        <translation>隐藏面板(&amp;H)</translation>
    </message>
    <message>
        <source>Reset the &amp;layout</source>
        <translation>重置布局(&amp;L)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Before any edit</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>迷你地图</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Invert selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel or deselect</source>
        <translation>取消操作或选择</translation>
    </message>
    <message>
        <source>Terrains and entity types…</source>
        <translation>地形和实体类型…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>导出失败。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport as…</source>
        <translation>导出为(&amp;X)…</translation>
    </message>
    <message>
        <source>Export all &amp;levels…</source>
        <translation>导出所有关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Regenerate</source>
        <translation>重新生成(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New seed</source>
        <translation>新种子(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Stop generating</source>
        <translation>停止生成(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;First frame</source>
        <translation>第一帧(&amp;F)</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>&amp;Back to the level</source>
        <translation>返回关卡(&amp;B)</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>New terrain layer</source>
        <translation>新建地形层</translation>
    </message>
    <message>
        <source>New tile layer</source>
        <translation>新建图块层</translation>
    </message>
    <message>
        <source>New object layer</source>
        <translation>新建对象层</translation>
    </message>
    <message>
        <source>New image layer…</source>
        <translation>新建图像层…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>无法打开该文件。</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新建组</translation>
    </message>
    <message>
        <source>&amp;Duplicate layer</source>
        <translation>复制图层(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>复制图层</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>移动图层</translation>
    </message>
    <message>
        <source>&amp;Raise layer</source>
        <translation>上移图层(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower layer</source>
        <translation>下移图层(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide layer</source>
        <translation>显示或隐藏图层</translation>
    </message>
    <message>
        <source>Lock or unlock layer</source>
        <translation>锁定或解锁图层</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>复制关卡</translation>
    </message>
    <message>
        <source>Rename level</source>
        <translation>重命名关卡</translation>
    </message>
    <message>
        <source>Delete level</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>新建关卡(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate level</source>
        <translation>复制关卡(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me level…</source>
        <translation>重命名关卡(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Resize level…</source>
        <translation>调整关卡大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Resize level</source>
        <translation>调整关卡大小</translation>
    </message>
    <message>
        <source>&amp;Crop to the selection</source>
        <translation>裁剪到选区(&amp;C)</translation>
    </message>
    <message>
        <source>Crop level</source>
        <translation>裁剪关卡</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一个关卡</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>上一个关卡</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>图层(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Mapwright</source>
        <translation>关于 Mapwright(&amp;A)</translation>
    </message>
    <message>
        <source>An editor for tile levels that are part generated, part painted.
The code is under the MIT licence, and the built-in art is CC0.</source>
        <translation>结合自动生成与手绘的图块关卡编辑器。
代码采用 MIT 许可证，内置美术素材采用 CC0。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Your work could not be kept for recovery, so save it soon. %1</source>
        <translation>无法保留用于恢复的副本，请尽快保存。%1</translation>
    </message>
    <message>
        <source>%1 has changed on disk. A reload can be undone.</source>
        <translation>磁盘上的 %1 已更改。重新加载后可以撤销。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>如果不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Save over it?</source>
        <translation>磁盘上的 %1 已更改。要覆盖它吗？</translation>
    </message>
    <message>
        <source>The project could not be saved. It is still open, and the old file is as it was.</source>
        <translation>无法保存项目。项目仍处于打开状态，原文件未被改动。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Mapwright closed unexpectedly with unsaved work in %1, from %2.</source>
        <translation>Mapwright 意外退出，%1 中有未保存的工作（%2）。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>无法恢复该工作。</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>增大笔刷</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>减小笔刷</translation>
    </message>
    <message>
        <source>&amp;Command palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit the level</source>
        <translation>显示整个关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>美术</translation>
    </message>
    <message>
        <source>Terrain colours</source>
        <translation>地形颜色</translation>
    </message>
    <message>
        <source>Mask numbers</source>
        <translation>掩码编号</translation>
    </message>
    <message>
        <source>Show the &amp;grid</source>
        <translation>显示网格(&amp;G)</translation>
    </message>
    <message>
        <source>Show which cells are &amp;paint</source>
        <translation>显示手绘的格子(&amp;P)</translation>
    </message>
    <message>
        <source>Show the &amp;route and cut-off areas</source>
        <translation>显示路线和不连通区域(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Dim the other layers</source>
        <translation>淡化其他图层(&amp;D)</translation>
    </message>
    <message>
        <source>Level canvas</source>
        <translation>关卡画布</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>命令面板</translation>
    </message>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>输入命令名称</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Each level gets a file with its own name.</source>
        <translation>每个关卡导出为一个同名文件。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Tiled 地图 (TMX)</translation>
    </message>
    <message>
        <source>Tiled JSON map (TMJ)</source>
        <translation>Tiled JSON 地图 (TMJ)</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>图像 (PNG)</translation>
    </message>
    <message>
        <source>Text map</source>
        <translation>文本地图</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>CSV, which every engine reads</source>
        <translation>CSV（所有引擎都能读取）</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Export all levels</source>
        <translation>导出所有关卡</translation>
    </message>
    <message>
        <source>Export level</source>
        <translation>导出关卡</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Terrains and entity types</source>
        <translation>地形和实体类型</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Entity types</source>
        <translation>实体类型</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Ground, such as sand or lava…</source>
        <translation>地面，如沙地或熔岩…</translation>
    </message>
    <message>
        <source>Feature on the ground, such as rocks…</source>
        <translation>地面上的地物，如岩石…</translation>
    </message>
    <message>
        <source>Entity type…</source>
        <translation>实体类型…</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>添加地形</translation>
    </message>
    <message>
        <source>Add entity type</source>
        <translation>添加实体类型</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>留空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in use. What should take its place?</source>
        <translation>“%1”正在使用中。要用什么替换它？</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Delete terrain</source>
        <translation>删除地形</translation>
    </message>
    <message>
        <source>Delete entity type</source>
        <translation>删除实体类型</translation>
    </message>
    <message>
        <source>Choose an icon</source>
        <translation>选择图标</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Enter one visible character that nothing else uses.</source>
        <translation>请输入一个未被占用的可见字符。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>Represents it in text maps</source>
        <translation>在文本地图中代表此项</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>No icon</source>
        <translation>无图标</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Drawn where the theme has no art for this terrain</source>
        <translation>主题中没有此地形的美术素材时绘制</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>可行走</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>所在地面</translation>
    </message>
    <message>
        <source>The ground that is put under it if the cell&apos;s own ground is not allowed</source>
        <translation>格子原有的地面不适合它时，随它一起铺上的地面</translation>
    </message>
    <message>
        <source>Press Add to make an entity type.</source>
        <translation>点击“添加”以创建实体类型。</translation>
    </message>
    <message>
        <source>Drawn in place of the theme&apos;s sprite</source>
        <translation>代替主题的精灵图绘制</translation>
    </message>
    <message>
        <source>Exported type</source>
        <translation>导出类型</translation>
    </message>
    <message>
        <source>What your game sees as the type of these objects</source>
        <translation>游戏读到的这些对象的类型</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>How the checks treat it</source>
        <translation>检查时将它视为什么</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>上锁的门</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Width and height in cells</source>
        <translation>宽度和高度，以格为单位</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The language changes when Mapwright next starts.</source>
        <translation>语言将在下次启动 Mapwright 时更改。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份数</translation>
    </message>
    <message>
        <source>How many earlier saves are kept beside a project</source>
        <translation>在项目旁保留多少份较早保存的版本</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>One of a list</source>
        <translation>列表选项</translation>
    </message>
    <message>
        <source>Object reference</source>
        <translation>对象引用</translation>
    </message>
    <message>
        <source>One choice on each line</source>
        <translation>每行一个选项</translation>
    </message>
    <message>
        <source>There is a property with this name.</source>
        <translation>已有同名属性。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Change property</source>
        <translation>更改属性</translation>
    </message>
    <message>
        <source>This cuts off some of your edits.</source>
        <translation>这会裁掉部分编辑内容。</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>The part of the level that stays in place</source>
        <translation>关卡中保持不动的部分</translation>
    </message>
    <message>
        <source>Choose a command, then press its new keys in the box.</source>
        <translation>选择一个命令，然后在框中按下新的快捷键。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translation>无快捷键</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had these keys, and now has none.</source>
        <translation>“%1”原先使用此快捷键，现在没有快捷键了。</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>Replaying the generator…</source>
        <translation>正在回放生成过程…</translation>
    </message>
    <message>
        <source>An editor for tile levels that are part generated, part painted.</source>
        <translation>结合自动生成与手绘的图块关卡编辑器。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>This generator is not installed. The level is as it was saved, and can be edited but not rerolled.</source>
        <translation>未安装此生成器。关卡保持保存时的样子，可以编辑，但不能重新生成。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same level.</source>
        <translation>相同的种子和设置总是生成相同的关卡。</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>种子是介于 0 和 %1 之间的整数。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>What to inspect</source>
        <translation>要查看的内容</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Nothing is selected. Click an entity or a shape with the Select objects tool.</source>
        <translation>未选择任何内容。请用“选择对象”工具点击实体或形状。</translation>
    </message>
    <message>
        <source>Add a layer in the Layers panel.</source>
        <translation>请在“图层”面板中添加图层。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>以像素为单位</translation>
    </message>
    <message>
        <source>How the level looks. Changing it changes no terrain.</source>
        <translation>关卡的外观。更改主题不会改变地形。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>This level has no layers. Add one with the + button.</source>
        <translation>此关卡没有图层。请用 + 按钮添加。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>已打开的关卡</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>Tool options</source>
        <translation>工具选项</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>The brush&apos;s width in cells</source>
        <translation>笔刷宽度，以格为单位</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>A round brush, or else a square one</source>
        <translation>使用圆形笔刷，否则为方形</translation>
    </message>
    <message>
        <source>Mirror ↔</source>
        <translation>镜像 ↔</translation>
    </message>
    <message>
        <source>Also paint the mirror image, left to right</source>
        <translation>同时绘制左右镜像</translation>
    </message>
    <message>
        <source>Mirror ↕</source>
        <translation>镜像 ↕</translation>
    </message>
    <message>
        <source>Also paint the mirror image, top to bottom</source>
        <translation>同时绘制上下镜像</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The percentage of cells that get any paint</source>
        <translation>被绘制的格子所占的比例</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Give each cell one of the chosen tiles at random</source>
        <translation>为每个格子随机选用一个所选图块</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Replace the terrain&apos;s own autotile, and keep that through a reroll. Alt-click picks an autotile.</source>
        <translation>替换地形自身的自动图块，重新生成后仍会保留。Alt+单击可拾取自动图块。</translation>
    </message>
    <message>
        <source>Keep the ground</source>
        <translation>保留地面</translation>
    </message>
    <message>
        <source>Erase only what stands on the ground, such as trees and doors</source>
        <translation>只擦除地面上的东西，如树木和门</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有图层</translation>
    </message>
    <message>
        <source>Move, copy and delete on every visible, unlocked layer, not just the current one</source>
        <translation>在所有可见且未锁定的图层上移动、复制和删除，而不只是当前图层</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>对齐到</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Half cells</source>
        <translation>半格</translation>
    </message>
    <message>
        <source>Quarter cells</source>
        <translation>四分之一格</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Playable</source>
        <translation>可通关</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Change name or type…</source>
        <translation>更改名称或类型…</translation>
    </message>
    <message>
        <source>Clear reference</source>
        <translation>清除引用</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Remove property</source>
        <translation>移除属性</translation>
    </message>
    <message>
        <source>Press + to add a value for your game to read.</source>
        <translation>点击 + 添加供游戏读取的值。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Drag for a block of tiles. Ctrl-click adds more.</source>
        <translation>拖动可选择一片图块。Ctrl+单击可加选。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>第 %1 帧，共 %2 帧</translation>
    </message>
    <message>
        <source>Generate a level, paint over it, and reroll without losing a stroke.</source>
        <translation>生成关卡，随手绘制，重新生成也不丢一笔。</translation>
    </message>
    <message>
        <source>Start a new level</source>
        <translation>创建新关卡</translation>
    </message>
    <message>
        <source>Shift-click: all matching cells</source>
        <translation>Shift+单击：所有相同的格子</translation>
    </message>
    <message>
        <source>Shift: square, circle or straight</source>
        <translation>Shift：正方形、圆形或规整直线</translation>
    </message>
    <message>
        <source>Click: pick a terrain, tile or entity</source>
        <translation>单击：拾取地形、图块或实体</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Shift-click: line</source>
        <translation>Shift+单击：直线</translation>
    </message>
    <message>
        <source>X, Y: flip</source>
        <translation>X、Y：翻转</translation>
    </message>
    <message>
        <source>Z: rotate</source>
        <translation>Z：旋转</translation>
    </message>
    <message>
        <source>Choose a terrain, tile or object layer to erase on.</source>
        <translation>请选择要擦除的地形层、图块层或对象层。</translation>
    </message>
    <message>
        <source>Terrain brush</source>
        <translation>地形刷</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Revert to generated</source>
        <translation>还原为生成结果</translation>
    </message>
    <message>
        <source>Alt-click: pick</source>
        <translation>Alt+单击：拾取</translation>
    </message>
    <message>
        <source>Right-drag: capture a stamp</source>
        <translation>右键拖动：截取图章</translation>
    </message>
    <message>
        <source>Choose tiles in the Tiles panel first, or right-drag to capture some.</source>
        <translation>请先在“图块”面板中选择图块，或用右键拖动截取。</translation>
    </message>
    <message>
        <source>There is nothing on this layer to capture there.</source>
        <translation>此图层在该处没有可截取的内容。</translation>
    </message>
    <message>
        <source>The selection holds nothing on a visible, unlocked layer.</source>
        <translation>选区在可见且未锁定的图层上没有任何内容。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Click: place</source>
        <translation>单击：放置</translation>
    </message>
    <message>
        <source>Drag: move</source>
        <translation>拖动：移动</translation>
    </message>
    <message>
        <source>Right-click: delete</source>
        <translation>右击：删除</translation>
    </message>
    <message>
        <source>The project has no entity types. Add one with the Palette panel&apos;s Edit button.</source>
        <translation>项目中没有实体类型。请用“调色板”面板的编辑按钮添加。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Place entity</source>
        <translation>放置实体</translation>
    </message>
    <message>
        <source>Place entities</source>
        <translation>放置实体</translation>
    </message>
    <message>
        <source>Click: paste</source>
        <translation>单击：放下</translation>
    </message>
    <message>
        <source>Shift-click: paste and continue</source>
        <translation>Shift+单击：放下并继续</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc：取消</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Choose an object</source>
        <translation>选择一个对象</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>移动节点</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Double-click an edge: add a point</source>
        <translation>双击边：添加节点</translation>
    </message>
    <message>
        <source>Right-click a point: remove it</source>
        <translation>右击节点：移除</translation>
    </message>
    <message>
        <source>Ctrl-drag: toggle snapping</source>
        <translation>Ctrl+拖动：切换对齐</translation>
    </message>
    <message>
        <source>Shift: add</source>
        <translation>Shift：加选</translation>
    </message>
    <message>
        <source>Ctrl: subtract</source>
        <translation>Ctrl：减选</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>移除节点</translation>
    </message>
    <message>
        <source>Select objects</source>
        <translation>选择对象</translation>
    </message>
    <message>
        <source>Rectangle select</source>
        <translation>矩形选择</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>魔棒</translation>
    </message>
    <message>
        <source>Select same tile</source>
        <translation>选择相同图块</translation>
    </message>
    <message>
        <source>Drag the selection: move</source>
        <translation>拖动选区：移动</translation>
    </message>
    <message>
        <source>Ctrl: toggle snapping</source>
        <translation>Ctrl：切换对齐</translation>
    </message>
    <message>
        <source>Click: add a point</source>
        <translation>单击：添加节点</translation>
    </message>
    <message>
        <source>Double-click or Enter: finish</source>
        <translation>双击或 Enter：完成</translation>
    </message>
    <message>
        <source>Drag: draw</source>
        <translation>拖动：绘制</translation>
    </message>
    <message>
        <source>Draw object</source>
        <translation>绘制对象</translation>
    </message>
    <message>
        <source>Draw objects</source>
        <translation>绘制对象</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
    <message>
        <source>Blank level</source>
        <translation>空白关卡</translation>
    </message>
    <message>
        <source>Draw it all by hand. A generator can be added later.</source>
        <translation>全部手绘。之后也可以添加生成器。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>One-way passages or teleporters keep the player out of this area.</source>
        <translation>单向通道或传送点使玩家无法进入此区域。</translation>
    </message>
    <message>
        <source>A player who comes here without the right key can never reach the exit.</source>
        <translation>玩家没带对应的钥匙来到这里，就再也到不了出口。</translation>
    </message>
    <message>
        <source>A player who comes here can never reach the exit.</source>
        <translation>玩家一旦来到这里，就再也到不了出口。</translation>
    </message>
    <message>
        <source>This teleporter has no partner to lead to.</source>
        <translation>此传送点没有配对的目的地。</translation>
    </message>
    <message>
        <source>The level has no terrain, so it cannot be checked until you choose which of its layers or tiles block.</source>
        <translation>关卡没有地形，需先指定哪些图层或图块会阻挡，才能检查。</translation>
    </message>
    <message>
        <source>%1 is in a spot too narrow for the character.</source>
        <translation>%1所在的位置太窄，角色进不去。</translation>
    </message>
    <message>
        <source>%1 has no key anywhere in the level.</source>
        <translation>关卡中没有%1的钥匙。</translation>
    </message>
    <message>
        <source>%1 is behind its own door.</source>
        <translation>%1在它所开的门后面。</translation>
    </message>
    <message>
        <source>%1 needs a key that cannot be collected first.</source>
        <translation>%1所需的钥匙无法事先拿到。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Connected areas of walkable cells, with every door taken as open.</source>
        <translation>可行走格子连成的区域，所有门都视为打开。</translation>
    </message>
    <message>
        <source>Walkable cells</source>
        <translation>可行走格数</translation>
    </message>
    <message>
        <source>Cells that can be walked on.</source>
        <translation>可以行走的格子。</translation>
    </message>
    <message>
        <source>Openness</source>
        <translation>开阔度</translation>
    </message>
    <message>
        <source>The fraction of all cells that can be walked on, from 0 to 1.</source>
        <translation>可行走格子占全部格子的比例，从 0 到 1。</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>路线长度</translation>
    </message>
    <message>
        <source>The minimum number of steps from the start to an exit, collecting keys as needed.</source>
        <translation>从起点到出口的最少步数，包括取所需的钥匙。</translation>
    </message>
    <message>
        <source>Path cost</source>
        <translation>路线代价</translation>
    </message>
    <message>
        <source>The minimum total terrain cost of a path from the start to an exit.</source>
        <translation>从起点到出口沿途地形代价之和的最小值。</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>Walkable cells with only one way out.</source>
        <translation>只有一条出路的可行走格子。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Obstacles that can be walked all the way around.</source>
        <translation>可以绕行一整圈的障碍物。</translation>
    </message>
    <message>
        <source>Choke points</source>
        <translation>咽喉点</translation>
    </message>
    <message>
        <source>Walkable cells that would split their region if they were blocked.</source>
        <translation>一旦堵住就会分割所在区域的可行走格子。</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间数</translation>
    </message>
    <message>
        <source>Open areas, separated by doorways and corridors.</source>
        <translation>由门口和走廊隔开的开阔区域。</translation>
    </message>
    <message>
        <source>The level&apos;s width in cells.</source>
        <translation>关卡的宽度，以格为单位。</translation>
    </message>
    <message>
        <source>The level&apos;s height in cells.</source>
        <translation>关卡的高度，以格为单位。</translation>
    </message>
    <message>
        <source>How many entities of this type the level has.</source>
        <translation>关卡中此类型实体的数量。</translation>
    </message>
    <message>
        <source>The character cannot stand there.</source>
        <translation>角色无法站在那里。</translation>
    </message>
    <message>
        <source>The level has no start that the character can stand on. Point at a floor cell to walk from there.</source>
        <translation>关卡没有角色能站立的起点。请指向一格地板，从那里开始试走。</translation>
    </message>
    <message>
        <source>A look of this kind has no mask %1.</source>
        <translation>此类外观没有掩码 %1。</translation>
    </message>
    <message>
        <source>A weight must be from 1 to %1.</source>
        <translation>权重必须介于 1 和 %1 之间。</translation>
    </message>
    <message>
        <source>Delete the layer &quot;%1&quot; first.</source>
        <translation>请先删除图层“%1”。</translation>
    </message>
    <message>
        <source>The object is no longer there.</source>
        <translation>该对象已不存在。</translation>
    </message>
    <message>
        <source>no collision is written, as the level has no terrain and nothing says which of its layers or tiles block</source>
        <translation>未写入碰撞，因为关卡没有地形，也未指定哪些图层或图块会阻挡</translation>
    </message>
    <message>
        <source>collision is written as a layer, as rectangles cannot cover staggered or hexagonal cells</source>
        <translation>矩形无法覆盖交错或六边形格子，因此碰撞写为图层</translation>
    </message>
    <message>
        <source>the levels and their layers span more cells than the limit of %1</source>
        <translation>各关卡及其图层的格子总数超过上限 %1</translation>
    </message>
    <message>
        <source>%1 cannot read this format; the name must end in %2</source>
        <translation>%1 无法读取此格式；文件名必须以 %2 结尾</translation>
    </message>
    <message>
        <source>%1 cannot read %2 layers, so they are written as %3</source>
        <translation>%1 无法读取 %2 图层，因此改写为 %3</translation>
    </message>
    <message>
        <source>%1 cannot read tileset files, so the tilesets are embedded</source>
        <translation>%1 无法读取图块集文件，因此图块集已嵌入</translation>
    </message>
    <message>
        <source>%1 is not known to read oblique maps</source>
        <translation>尚不确定 %1 能否读取斜投影地图</translation>
    </message>
    <message>
        <source>%1 cannot read infinite maps, so the map is finite and its cell %2,%3 has become 0,0</source>
        <translation>%1 无法读取无限地图，因此地图改为有限，格子 %2,%3 变为 0,0</translation>
    </message>
    <message>
        <source>%1 only approximates ellipses</source>
        <translation>%1 只能近似表示椭圆</translation>
    </message>
    <message>
        <source>%1 cannot turn tiles by 120 degrees, so those turns are left out</source>
        <translation>%1 无法将图块旋转 120 度，因此已略去这些旋转</translation>
    </message>
    <message>
        <source>%1 finds tilesets by name, so one has become &quot;%2&quot;</source>
        <translation>%1 按名称查找图块集，因此其中一个已改名为“%2”</translation>
    </message>
    <message>
        <source>%1 fails on list properties and unset colours, so they are left out</source>
        <translation>%1 遇到列表属性和未设置的颜色会出错，因此已将其略去</translation>
    </message>
    <message>
        <source>%1 needs Tiled&apos;s project file to read class properties</source>
        <translation>%1 需要 Tiled 的项目文件才能读取类属性</translation>
    </message>
    <message>
        <source>%1 ignores the classes of maps, layers and tilesets</source>
        <translation>%1 会忽略地图、图层和图块集的类</translation>
    </message>
    <message>
        <source>%1 has no transparent colours, so &quot;%2&quot; gets a transparent copy of its image</source>
        <translation>%1 不支持透明色，因此“%2”改用其图像的透明副本</translation>
    </message>
    <message>
        <source>%1 expects a margin on all sides, so &quot;%2&quot; gets a padded copy of its image</source>
        <translation>%1 要求四边都有边距，因此“%2”改用补足边距的图像副本</translation>
    </message>
    <message>
        <source>%1 expects a margin on all sides, and will miscount the tiles of &quot;%2&quot;</source>
        <translation>%1 要求四边都有边距，会算错“%2”的图块数</translation>
    </message>
    <message>
        <source>%1 is not a local file, so it is not copied</source>
        <translation>%1 不是本地文件，因此未复制</translation>
    </message>
    <message>
        <source>the project uses this as an image, tileset or template, so it is not replaced</source>
        <translation>项目将此文件用作图像、图块集或模板，因此未替换</translation>
    </message>
    <message>
        <source>this is not the index of a tile</source>
        <translation>这不是图块的索引</translation>
    </message>
    <message>
        <source>a list of four numbers</source>
        <translation>含四个数的列表</translation>
    </message>
    <message>
        <source>the project has no such tileset</source>
        <translation>项目中没有此图块集</translation>
    </message>
    <message>
        <source>the objects made from the template %1 are detached from it</source>
        <translation>由模板 %1 创建的对象已与模板分离</translation>
    </message>
    <message>
        <source>the template %1 could not be read, so the map still refers to it</source>
        <translation>无法读取模板 %1，因此地图仍引用它</translation>
    </message>
    <message>
        <source>properties are nested deeper than the limit of %1</source>
        <translation>属性的嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>the image is larger than the limit of %1 pixels a side and %2 million in all</source>
        <translation>图像超过每边 %1 像素、总计 %2 百万像素的上限</translation>
    </message>
    <message>
        <source>a prefab is at most %1×%1 cells</source>
        <translation>预制件最大为 %1×%1 格</translation>
    </message>
    <message>
        <source>a prefab holds only entities</source>
        <translation>预制件中的对象只能是实体</translation>
    </message>
    <message>
        <source>it must be as large as the map</source>
        <translation>大小必须与地图相同</translation>
    </message>
    <message>
        <source>this is not a Mapwright preset: it has no presetVersion number</source>
        <translation>这不是 Mapwright 预设：没有 presetVersion 版本号</translation>
    </message>
    <message>
        <source>a preset needs at least one step</source>
        <translation>预设至少需要一个步骤</translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1 MiB</source>
        <translation>大小将超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>there are more entities than the limit of %1</source>
        <translation>实体数超过上限 %1</translation>
    </message>
    <message>
        <source>a tile and its weight</source>
        <translation>图块及其权重</translation>
    </message>
    <message>
        <source>the id of a tileset</source>
        <translation>某个图块集的 ID</translation>
    </message>
    <message>
        <source>a look of this kind has no such mask</source>
        <translation>此类外观没有该掩码</translation>
    </message>
    <message>
        <source>corner and Wang looks need a layer of their own</source>
        <translation>转角和 Wang 外观需要独立的图层</translation>
    </message>
    <message>
        <source>1 to %1 different names</source>
        <translation>互不相同的 1 至 %1 个名称</translation>
    </message>
    <message>
        <source>cell %1,%2 does not hold a tile number</source>
        <translation>格子 %1,%2 中不是图块编号</translation>
    </message>
    <message>
        <source>the data inflates to more than the %1 bytes that its cells need</source>
        <translation>数据解压后超过格子所需的 %1 字节</translation>
    </message>
    <message>
        <source>the data is not valid %1</source>
        <translation>数据不是有效的 %1</translation>
    </message>
    <message>
        <source>the data ends in the middle of a tile</source>
        <translation>数据在某个图块的中途结束</translation>
    </message>
    <message>
        <source>the layers hold more cells than the limit of %1</source>
        <translation>各图层的格子数超过上限 %1</translation>
    </message>
    <message>
        <source>the tiles are spread over %1×%2 cells; the limit is %3 a side</source>
        <translation>图块分布在 %1×%2 格内；每边上限为 %3 格</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is given the bounds of the map; tiles outside them are not kept</source>
        <translation>图层“%1”改用地图的边界；边界外的图块不会保留</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing; expected %2</source>
        <translation>缺少“%1”；应为%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;; expected %3</source>
        <translation>“%1”的值是“%2”；应为%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list</source>
        <translation>“%1”不是列表</translation>
    </message>
    <message>
        <source>JSON cannot hold an image that has no file</source>
        <translation>JSON 无法保存没有文件的图像</translation>
    </message>
    <message>
        <source>the layer is offset by more than the limit of %1 pixels</source>
        <translation>图层的偏移超过 %1 像素的上限</translation>
    </message>
    <message>
        <source>a layer without &quot;visible&quot; and &quot;opacity&quot; does not show, as in Tiled</source>
        <translation>与 Tiled 一样，没有“visible”和“opacity”的图层不会显示</translation>
    </message>
    <message>
        <source>the blend mode &quot;%1&quot; is not kept</source>
        <translation>混合模式“%1”不会保留</translation>
    </message>
    <message>
        <source>the obsolete position of the layer &quot;%1&quot; is not kept</source>
        <translation>图层“%1”已弃用的位置值不会保留</translation>
    </message>
    <message>
        <source>the map has more layers than the limit of %1</source>
        <translation>地图的图层数超过上限 %1</translation>
    </message>
    <message>
        <source>the ids go past the limit of %1</source>
        <translation>ID 超过上限 %1</translation>
    </message>
    <message>
        <source>two layers have the id %1; the second now has %2</source>
        <translation>两个图层的 ID 都是 %1；第二个已改为 %2</translation>
    </message>
    <message>
        <source>two objects have the id %1; the second now has %2</source>
        <translation>两个对象的 ID 都是 %1；第二个已改为 %2</translation>
    </message>
    <message>
        <source>point %1 is not a pair of numbers</source>
        <translation>节点 %1 不是一对数字</translation>
    </message>
    <message>
        <source>the object reaches past the limit of %1 cells</source>
        <translation>对象超出 %1 格的上限</translation>
    </message>
    <message>
        <source>a tile number</source>
        <translation>图块编号</translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation>模板中没有对象</translation>
    </message>
    <message>
        <source>the object of a template cannot use a template</source>
        <translation>模板中的对象不能再使用模板</translation>
    </message>
    <message>
        <source>the template %1 is missing or cannot be read; its objects are kept</source>
        <translation>模板 %1 缺失或无法读取；其对象已保留</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; cannot be read as %2, and is kept as a string</source>
        <translation>属性“%1”无法按 %2 读取，已保留为字符串</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is given twice; the last value is kept</source>
        <translation>属性“%1”出现两次；保留最后的值</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>这不是 Tiled 地图</translation>
    </message>
    <message>
        <source>this is not a Tiled tileset</source>
        <translation>这不是 Tiled 图块集</translation>
    </message>
    <message>
        <source>this is not a Tiled template</source>
        <translation>这不是 Tiled 模板</translation>
    </message>
    <message>
        <source>the image stored here cannot be read</source>
        <translation>无法读取此处存储的图像</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in &quot;%2&quot; is not kept</source>
        <translation>“%2”中的“%1”不会保留</translation>
    </message>
    <message>
        <source>tile %1 is described twice; the last description is kept</source>
        <translation>图块 %1 定义了两次；保留最后的定义</translation>
    </message>
    <message>
        <source>the image is %1×%2 pixels, not %3×%4 as stated, so tiles may have moved</source>
        <translation>图像为 %1×%2 像素，而非声明的 %3×%4，图块可能已错位</translation>
    </message>
    <message>
        <source>the tileset has more tiles than the limit of %1</source>
        <translation>图块集的图块数超过上限 %1</translation>
    </message>
    <message>
        <source>the tileset %1 is missing or cannot be read; its tiles are kept</source>
        <translation>图块集 %1 缺失或无法读取；其图块已保留</translation>
    </message>
    <message>
        <source>a tileset file cannot refer to a tileset file</source>
        <translation>图块集文件不能引用图块集文件</translation>
    </message>
    <message>
        <source>tile number %1 belongs to no tileset</source>
        <translation>图块编号 %1 不属于任何图块集</translation>
    </message>
    <message>
        <source>tile %1 of the tileset &quot;%2&quot; is past the limit of %3</source>
        <translation>图块集“%2”的图块 %1 超过上限 %3</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile %2; such tiles are kept</source>
        <translation>图块集“%1”没有图块 %2；此类图块已保留</translation>
    </message>
    <message>
        <source>%1 numbers, none above %2</source>
        <translation>不大于 %2 的 %1 个数</translation>
    </message>
    <message>
        <source>a Wang set has more colours than the limit of %1</source>
        <translation>Wang 集的颜色数超过上限 %1</translation>
    </message>
    <message>
        <source>the Wang set has no colour %1</source>
        <translation>Wang 集没有颜色 %1</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>元素的嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>line %1, column %2: this cannot be read as XML (%3)</source>
        <translation>第 %1 行，第 %2 列：无法按 XML 读取（%3）</translation>
    </message>
    <message>
        <source>this is not a Tiled map: it has no orientation</source>
        <translation>这不是 Tiled 地图：未指定地图方向</translation>
    </message>
    <message>
        <source>eight colour numbers</source>
        <translation>八个颜色编号</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 必须是%2</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: the character &quot;%4&quot; is not in the legend</source>
        <translation>%1，第 %2 行，第 %3 列：图例中没有字符“%4”</translation>
    </message>
    <message>
        <source>a text map of up to %1×%1 cells</source>
        <translation>不超过 %1×%1 格的文本地图</translation>
    </message>
    <message>
        <source>empty or one of %1</source>
        <translation>空值或其中之一（%1）</translation>
    </message>
    <message>
        <source>%1 is done</source>
        <translation>%1已完成</translation>
    </message>
    <message>
        <source>The generator &quot;%1&quot; failed at %2,%3: %4</source>
        <translation>生成器“%1”在 %2,%3 处失败：%4</translation>
    </message>
    <message>
        <source>This level is oblique.</source>
        <translation>此关卡为斜投影关卡。</translation>
    </message>
    <message>
        <source>This level is staggered.</source>
        <translation>此关卡为交错关卡。</translation>
    </message>
    <message>
        <source>This level is hexagonal.</source>
        <translation>此关卡为六边形关卡。</translation>
    </message>
    <message>
        <source>%1 Terrain, generators and checks work only on orthogonal and isometric levels.</source>
        <translation>%1地形、生成器和检查仅适用于正交和等距关卡。</translation>
    </message>
    <message>
        <source>a project holds at most %1 tilesets</source>
        <translation>一个项目最多容纳 %1 个图块集</translation>
    </message>
    <message>
        <source>A prefab is made of terrain. First choose which layers or tiles block.</source>
        <translation>预制件由地形构成。请先指定哪些图层或图块会阻挡。</translation>
    </message>
    <message>
        <source>There is nothing there to make a prefab of.</source>
        <translation>那里没有可制成预制件的内容。</translation>
    </message>
    <message>
        <source>Nothing can join the socket at %1: it needs an untagged one of width %2.</source>
        <translation>%1 处的接口无可连接：需要宽度为 %2 且无标签的接口。</translation>
    </message>
    <message>
        <source>Nothing can join the socket at %1: it needs one of width %2, tagged &quot;%3&quot;.</source>
        <translation>%1 处的接口无可连接：需要宽度为 %2、标签为“%3”的接口。</translation>
    </message>
    <message>
        <source>The socket at %1 is not on the outline, facing outward, so it is not used.</source>
        <translation>%1 处的接口不在轮廓上或未朝外，因此不会使用。</translation>
    </message>
    <message>
        <source>The socket at %1 is cut off from the room&apos;s floor.</source>
        <translation>%1 处的接口与房间地板不连通。</translation>
    </message>
    <message>
        <source>A corridor needs at least two sockets.</source>
        <translation>走廊至少需要两个接口。</translation>
    </message>
    <message>
        <source>It has no socket yet, so nothing can join it.</source>
        <translation>它还没有接口，因此无法连接。</translation>
    </message>
    <message>
        <source>The entity at %1 is outside the outline, so it is left out.</source>
        <translation>%1 处的实体在轮廓之外，因此被略去。</translation>
    </message>
    <message>
        <source>Each prefab needs a name of its own.</source>
        <translation>每个预制件都需要独有的名称。</translation>
    </message>
    <message>
        <source>At least one turn must be allowed.</source>
        <translation>至少要允许一种朝向。</translation>
    </message>
    <message>
        <source>A prefab is at most %1×%1 cells, and this is %2×%3.</source>
        <translation>预制件最大为 %1×%1 格，而这个是 %2×%3。</translation>
    </message>
    <message>
        <source>An entity in a prefab cannot refer to another object.</source>
        <translation>预制件中的实体不能引用其他对象。</translation>
    </message>
    <message>
        <source>Two sockets cannot share a cell.</source>
        <translation>两个接口不能共用一格。</translation>
    </message>
    <message>
        <source>Move %1 onto the nearest floor.</source>
        <translation>将%1移到最近的地板上。</translation>
    </message>
    <message>
        <source>Open the cell under %1.</source>
        <translation>打通%1所在的格子。</translation>
    </message>
    <message>
        <source>Remove %1.</source>
        <translation>移除%1。</translation>
    </message>
    <message>
        <source>Move %1 to the nearest cell that the player can reach.</source>
        <translation>将%1移到玩家能到达的最近格子。</translation>
    </message>
    <message>
        <source>Add %1 before its door.</source>
        <translation>在对应的门前添加%1。</translation>
    </message>
    <message>
        <source>Remove %1 and its partner.</source>
        <translation>移除%1及与其配对的实体。</translation>
    </message>
    <message>
        <source>A fix would have to change paint or something locked.</source>
        <translation>修复需要改动手绘或锁定的内容。</translation>
    </message>
    <message>
        <source>There is no automatic fix for this.</source>
        <translation>此问题无法自动修复。</translation>
    </message>
    <message>
        <source>It needs a key that could not be made reachable.</source>
        <translation>所需的钥匙无法移到可到达之处。</translation>
    </message>
    <message>
        <source>A fix would open a way around a locked door.</source>
        <translation>修复会打通一条绕过上锁的门的路。</translation>
    </message>
    <message>
        <source>No small change to the level fixes it.</source>
        <translation>小幅改动关卡无法修复此问题。</translation>
    </message>
    <message>
        <source>There is no metric &quot;%1&quot;; there are %2</source>
        <translation>没有指标“%1”；可用的有 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a condition: write a metric, one of &gt;= &lt;= &gt; &lt; = != and a number, in quotes, such as &apos;rooms&gt;=4&apos;</source>
        <translation>“%1”不是条件：请在引号内依次写出指标、&gt;= &lt;= &gt; &lt; = != 之一和数字，如 &apos;rooms&gt;=4&apos;</translation>
    </message>
    <message>
        <source>A theme needs a name that no other theme has.</source>
        <translation>主题需要一个不与其他主题重复的名称。</translation>
    </message>
    <message>
        <source>At least one mask needs a tile.</source>
        <translation>至少要有一个掩码指定了图块。</translation>
    </message>
    <message>
        <source>Only art that comes from one of your own sheets can be animated.</source>
        <translation>只有来自你自己的图集的美术才能设置动画。</translation>
    </message>
    <message>
        <source>Each frame must lie at least one tile from the one before it.</source>
        <translation>每一帧与前一帧至少要相距一个图块。</translation>
    </message>
    <message>
        <source>Frame %1 does not fit into the sheet, which has %2×%3 tiles.</source>
        <translation>第 %1 帧超出了图集（%2×%3 个图块）。</translation>
    </message>
    <message>
        <source>Only the tiles of your own tilesets can be animated.</source>
        <translation>只有你自己的图块集中的图块才能设置动画。</translation>
    </message>
    <message>
        <source>The block does not fit into the sheet, which has %1×%2 tiles.</source>
        <translation>图块组超出了图集（%1×%2 个图块）。</translation>
    </message>
    <message>
        <source>Tiles can be put together from quarters only if their sheet is an image file and they are at least 2×2 pixels large.</source>
        <translation>只有图集是图像文件且图块不小于 2×2 像素时，才能用四分之一块拼合图块。</translation>
    </message>
    <message>
        <source>an image of %1×%2 pixels is too large</source>
        <translation>%1×%2 像素的图像太大</translation>
    </message>
    <message>
        <source>A block can be taken only from a tileset that is one sheet.</source>
        <translation>只能从由单张图集构成的图块集中取图块组。</translation>
    </message>
    <message>
        <source>At least one variant needs a weight above 0.</source>
        <translation>至少要有一个变体的权重大于 0。</translation>
    </message>
    <message>
        <source>a tile&apos;s sides must be from 1 to %1 pixels, and the margin and the spacing from 0 to %1</source>
        <translation>图块边长必须为 1 至 %1 像素，边距和间距必须为 0 至 %1</translation>
    </message>
    <message>
        <source>the image is %1×%2 pixels large and holds no whole tile</source>
        <translation>图像为 %1×%2 像素，容不下一个完整的图块</translation>
    </message>
    <message>
        <source>a tileset holds at most %1 tiles</source>
        <translation>一个图块集最多容纳 %1 个图块</translation>
    </message>
    <message>
        <source>Single tile</source>
        <translation>单个图块</translation>
    </message>
    <message>
        <source>Weighted variants</source>
        <translation>加权变体</translation>
    </message>
    <message>
        <source>3×3 box</source>
        <translation>3×3 九宫格</translation>
    </message>
    <message>
        <source>RPG Maker A2</source>
        <translation>RPG Maker A2</translation>
    </message>
    <message>
        <source>Edges, pictorial</source>
        <translation>边缘，按图形排列</translation>
    </message>
    <message>
        <source>Edges, island order</source>
        <translation>边缘，岛屿顺序</translation>
    </message>
    <message>
        <source>Edges, clockwise</source>
        <translation>边缘，顺时针</translation>
    </message>
    <message>
        <source>Corners (dual grid)</source>
        <translation>转角（双网格）</translation>
    </message>
    <message>
        <source>Blob, 7×7</source>
        <translation>Blob，7×7</translation>
    </message>
    <message>
        <source>Blob, 12×4 (Godot)</source>
        <translation>Blob，12×4 (Godot)</translation>
    </message>
    <message>
        <source>Blob, GameMaker</source>
        <translation>Blob，GameMaker</translation>
    </message>
    <message>
        <source>There is no sheet layout &quot;%1&quot;.</source>
        <translation>没有图集布局“%1”。</translation>
    </message>
    <message>
        <source>My theme</source>
        <translation>我的主题</translation>
    </message>
    <message>
        <source>There is no theme &quot;%1&quot;.</source>
        <translation>没有主题“%1”。</translation>
    </message>
    <message>
        <source>A built-in theme cannot be changed. Make a copy of it first.</source>
        <translation>内置主题无法更改。请先创建副本。</translation>
    </message>
    <message>
        <source>There is no terrain &quot;%1&quot;.</source>
        <translation>没有地形“%1”。</translation>
    </message>
    <message>
        <source>A Wang set is assigned by its colours.</source>
        <translation>Wang 集需按颜色指定。</translation>
    </message>
    <message>
        <source>A theme can have at most %1 layers.</source>
        <translation>一个主题最多可有 %1 个图层。</translation>
    </message>
    <message>
        <source>The layer has no tiles of that Wang set.</source>
        <translation>图层中没有该 Wang 集的图块。</translation>
    </message>
    <message>
        <source>Only your own tilesets can be removed.</source>
        <translation>只能移除你自己的图块集。</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; is still used by a level, a theme or an icon.</source>
        <translation>仍有关卡、主题或图标在使用图块集“%1”。</translation>
    </message>
    <message>
        <source>it lacks a Wang set or a colour that a theme draws with</source>
        <translation>缺少主题绘制所用的 Wang 集或颜色</translation>
    </message>
    <message>
        <source>no colour</source>
        <translation>无颜色</translation>
    </message>
    <message>
        <source>%1 at the top</source>
        <translation>上方为 %1</translation>
    </message>
    <message>
        <source>%1 at the top right</source>
        <translation>右上为 %1</translation>
    </message>
    <message>
        <source>%1 on the right</source>
        <translation>右侧为 %1</translation>
    </message>
    <message>
        <source>%1 at the bottom right</source>
        <translation>右下为 %1</translation>
    </message>
    <message>
        <source>%1 at the bottom</source>
        <translation>下方为 %1</translation>
    </message>
    <message>
        <source>%1 at the bottom left</source>
        <translation>左下为 %1</translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>左侧为 %1</translation>
    </message>
    <message>
        <source>%1 at the top left</source>
        <translation>左上为 %1</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no transition with %2. It is needed at %3, where cells are drawn in another colour so that the seams fit.</source>
        <translation>Wang 集“%1”缺少过渡（%2）。%3 处需要它，那里的格子改用其他颜色绘制，以使接缝吻合。</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no transition with %2. It is needed at %3, where the closest match is drawn and a seam shows.</source>
        <translation>Wang 集“%1”缺少过渡（%2）。%3 处需要它，那里改用最相近的图块，会露出接缝。</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no tile for a single cell of %2. It is needed at %3, where the cell is drawn like its surroundings.</source>
        <translation>Wang 集“%1”缺少用于单独一格 %2 的图块。%3 处需要它，该格会画得与周围相同。</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; has no Wang set with a colour. Give it a terrain set in Tiled.</source>
        <translation>图块集“%1”没有带颜色的 Wang 集。请在 Tiled 中为它添加地形集。</translation>
    </message>
    <message>
        <source>No terrain has been given a colour. The colours are %1.</source>
        <translation>尚未给任何地形指定颜色。可用的颜色有 %1。</translation>
    </message>
    <message>
        <source>There is no terrain &quot;%1&quot;. The terrains are %2.</source>
        <translation>没有地形“%1”。可用的地形有 %2。</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; has no colour &quot;%2&quot;. Its colours are %3.</source>
        <translation>图块集“%1”没有颜色“%2”。它的颜色有 %3。</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no tiles.</source>
        <translation>Wang 集“%1”没有图块。</translation>
    </message>
    <message>
        <source>No terrain has been given a colour.</source>
        <translation>尚未给任何地形指定颜色。</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Exported, with these warnings:</source>
        <translation>已导出，但有以下警告：</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Reroll s&amp;election</source>
        <translation>重新生成选区(&amp;E)</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Save it to keep it.</source>
        <translation>%1 已不在磁盘上。请保存以保留它。</translation>
    </message>
    <message>
        <source>Projects and maps</source>
        <translation>项目和地图</translation>
    </message>
    <message>
        <source>The map is open, with these warnings:</source>
        <translation>地图已打开，但有以下警告：</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Discard this work permanently?</source>
        <translation>要永久丢弃这些内容吗？</translation>
    </message>
    <message>
        <source>Play tile animations</source>
        <translation>播放图块动画</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Animate tile %1</source>
        <translation>图块 %1 的动画</translation>
    </message>
    <message>
        <source>Click tiles, or drag over several, to add them as frames. A tile with no frames is not animated.</source>
        <translation>单击图块或拖过多个图块，将其添加为帧。没有帧的图块保持静止。</translation>
    </message>
    <message>
        <source>The art could not be used.</source>
        <translation>无法使用该美术。</translation>
    </message>
    <message>
        <source>Add tileset</source>
        <translation>添加图块集</translation>
    </message>
    <message>
        <source>Use art from a sheet</source>
        <translation>使用图集中的美术</translation>
    </message>
    <message>
        <source>Not all of %1 could be read.</source>
        <translation>%1 有部分内容无法读取。</translation>
    </message>
    <message>
        <source>Turn tiles into terrain</source>
        <translation>将图块转为地形</translation>
    </message>
    <message>
        <source>Wang set</source>
        <translation>Wang 集</translation>
    </message>
    <message>
        <source>Import a sheet or tileset</source>
        <translation>导入图集或图块集</translation>
    </message>
    <message>
        <source>Use art from a tileset</source>
        <translation>使用图块集中的美术</translation>
    </message>
    <message>
        <source>Edit masks</source>
        <translation>编辑掩码</translation>
    </message>
    <message>
        <source>Pick a tile in the Tiles panel first.</source>
        <translation>请先在“图块”面板中选择一个图块。</translation>
    </message>
    <message>
        <source>Animate tile</source>
        <translation>设置图块动画</translation>
    </message>
    <message>
        <source>The tiles could not be turned into terrain.</source>
        <translation>无法将图块转为地形。</translation>
    </message>
    <message>
        <source>No tile of this layer belongs to a Wang set, which Tiled calls a terrain set.</source>
        <translation>此图层没有属于 Wang 集（Tiled 中称为地形集）的图块。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Add new tiles</source>
        <translation>纳入新图块</translation>
    </message>
    <message>
        <source>Rename theme</source>
        <translation>重命名主题</translation>
    </message>
    <message>
        <source>&amp;New theme…</source>
        <translation>新建主题(&amp;N)…</translation>
    </message>
    <message>
        <source>New theme</source>
        <translation>新建主题</translation>
    </message>
    <message>
        <source>&amp;Duplicate theme…</source>
        <translation>复制主题(&amp;D)…</translation>
    </message>
    <message>
        <source>Duplicate theme</source>
        <translation>复制主题</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>&amp;Rename theme…</source>
        <translation>重命名主题(&amp;R)…</translation>
    </message>
    <message>
        <source>Delete theme</source>
        <translation>删除主题</translation>
    </message>
    <message>
        <source>Edit &amp;masks…</source>
        <translation>编辑掩码(&amp;M)…</translation>
    </message>
    <message>
        <source>Wang &amp;colours…</source>
        <translation>Wang 颜色(&amp;C)…</translation>
    </message>
    <message>
        <source>Turn this layer&apos;s tiles into &amp;terrain</source>
        <translation>将此图层的图块转为地形(&amp;T)</translation>
    </message>
    <message>
        <source>Draw terrain with this tile&amp;set…</source>
        <translation>用此图块集绘制地形(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Animate the picked tile…</source>
        <translation>为所选图块设置动画(&amp;A)…</translation>
    </message>
    <message>
        <source>Remove this tileset</source>
        <translation>移除此图块集</translation>
    </message>
    <message>
        <source>Remove tileset</source>
        <translation>移除图块集</translation>
    </message>
    <message>
        <source>Start or open a level to draw with %1.</source>
        <translation>请先创建或打开关卡，再用 %1 绘制。</translation>
    </message>
    <message>
        <source>A&amp;rt</source>
        <translation>美术(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import a sheet or tileset…</source>
        <translation>导入图集或图块集(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Locate missing files…</source>
        <translation>查找缺失的文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The sheet has inner corners</source>
        <translation>图集含内转角</translation>
    </message>
    <message>
        <source>Click the top left of the 2×2 tiles that have a hole in their middle.</source>
        <translation>请单击中间有洞的 2×2 图块的左上角。</translation>
    </message>
    <message>
        <source>%1: %2×%3 tiles</source>
        <translation>%1：%2×%3 个图块</translation>
    </message>
    <message>
        <source>Preview of the level</source>
        <translation>关卡预览</translation>
    </message>
    <message>
        <source>Drag to see other parts of the level.</source>
        <translation>拖动可查看关卡的其他部分。</translation>
    </message>
    <message>
        <source>Masks of %1</source>
        <translation>%1的掩码</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Which neighbours decide a cell&apos;s tile</source>
        <translation>由哪些相邻格决定格子的图块</translation>
    </message>
    <message>
        <source>Single: no neighbours</source>
        <translation>单个：不看相邻格</translation>
    </message>
    <message>
        <source>Edge: four sides</source>
        <translation>边缘：四条边</translation>
    </message>
    <message>
        <source>Blob: sides and corners</source>
        <translation>Blob：边和角</translation>
    </message>
    <message>
        <source>Corner: where four cells meet</source>
        <translation>转角：四格交汇处</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>填补空缺</translation>
    </message>
    <message>
        <source>A missing mask draws the closest match, rather than nothing.</source>
        <translation>缺失的掩码用最相近的绘制，而不是留空。</translation>
    </message>
    <message>
        <source>Clear all masks</source>
        <translation>清除所有掩码</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Click a tile for this mask. Drag or Ctrl-click for variants. Filling a gap moves on to the next one.</source>
        <translation>单击图块以用于此掩码。拖动或 Ctrl+单击可添加变体。填好一个空缺后会转到下一个。</translation>
    </message>
    <message>
        <source>Every mask has a tile.</source>
        <translation>每个掩码都有图块。</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>掩码 %1</translation>
    </message>
    <message>
        <source>Mask %1 is missing, so mask %2 is drawn.</source>
        <translation>缺少掩码 %1，因此绘制掩码 %2。</translation>
    </message>
    <message>
        <source>Mask %1 is missing, so nothing is drawn.</source>
        <translation>缺少掩码 %1，因此不绘制。</translation>
    </message>
    <message>
        <source>Art from %1</source>
        <translation>来自 %1 的美术</translation>
    </message>
    <message>
        <source>Add as an image layer</source>
        <translation>添加为图像层</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>绘制目标</translation>
    </message>
    <message>
        <source>Keep its old art</source>
        <translation>保留原有美术</translation>
    </message>
    <message>
        <source>1. Choose what to draw</source>
        <translation>1. 选择要绘制的内容</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>The width and height of a tile, in pixels</source>
        <translation>图块的宽度和高度，以像素为单位</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Pixels above and left of the first tile</source>
        <translation>第一个图块上方和左侧的像素数</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Pixels between two tiles</source>
        <translation>两个图块之间的像素数</translation>
    </message>
    <message>
        <source>Give the level this tile size</source>
        <translation>让关卡使用此图块大小</translation>
    </message>
    <message>
        <source>3. Pick the picture that looks right</source>
        <translation>3. 选择看起来正确的图</translation>
    </message>
    <message>
        <source>Add as a tileset</source>
        <translation>添加为图块集</translation>
    </message>
    <message>
        <source>Use this art</source>
        <translation>使用此美术</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
    <message>
        <source>2. Click the sprite for %1</source>
        <translation>2. 单击%1的精灵图</translation>
    </message>
    <message>
        <source>2. Drag over the block for %1, or click its first tile</source>
        <translation>2. 拖选%1的图块组，或单击其第一个图块</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>It has no art in this theme, so its icon or colour is drawn.</source>
        <translation>它在此主题中没有美术，因此绘制其图标或颜色。</translation>
    </message>
    <message>
        <source>It is drawn by the Wang set &quot;%1&quot;.</source>
        <translation>由 Wang 集“%1”绘制。</translation>
    </message>
    <message>
        <source>Autotiled, with a tile for every mask.</source>
        <translation>自动图块，每个掩码都有图块。</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空格子</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>How this level looks. Changing it changes no terrain.</source>
        <translation>此关卡的外观。更改它不会改变地形。</translation>
    </message>
    <message>
        <source>Change theme</source>
        <translation>更改主题</translation>
    </message>
    <message>
        <source>Art by terrain</source>
        <translation>各地形的美术</translation>
    </message>
    <message>
        <source>Art of</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>The terrain whose art is set below</source>
        <translation>下方要设置美术的地形</translation>
    </message>
    <message>
        <source>This theme is built in. A change goes into a copy of it.</source>
        <translation>这是内置主题。更改会写入它的副本。</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>衔接</translation>
    </message>
    <message>
        <source>No border is drawn towards these terrains.</source>
        <translation>与这些地形相邻处不绘制边界。</translation>
    </message>
    <message>
        <source>Set what a terrain joins</source>
        <translation>设置地形的衔接</translation>
    </message>
    <message>
        <source>Joins outside</source>
        <translation>衔接外部</translation>
    </message>
    <message>
        <source>The outside of the level counts as filled, so no border is drawn along its edge.</source>
        <translation>关卡外部视为已填满，因此边缘没有边界。</translation>
    </message>
    <message>
        <source>How many tiles each frame&apos;s block lies from the one before</source>
        <translation>每一帧的图块组与前一帧相距多少个图块</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>How many copies of its block the sheet has. With 1 it is not animated.</source>
        <translation>图集中有几份它的图块组。为 1 时保持静止。</translation>
    </message>
    <message>
        <source>Step right</source>
        <translation>向右步长</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>向下步长</translation>
    </message>
    <message>
        <source>How long each frame shows</source>
        <translation>每一帧显示多久</translation>
    </message>
    <message>
        <source>Leave this tile out</source>
        <translation>排除此图块</translation>
    </message>
    <message>
        <source>Missing transitions</source>
        <translation>缺少的过渡</translation>
    </message>
    <message>
        <source>Only add the tileset</source>
        <translation>仅添加图块集</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>无颜色</translation>
    </message>
    <message>
        <source>Other terrains</source>
        <translation>其他地形</translation>
    </message>
    <message>
        <source>Terrains in this level</source>
        <translation>此关卡中的地形</translation>
    </message>
    <message>
        <source>Terrains with no colour keep their art</source>
        <translation>没有颜色的地形保留原有美术</translation>
    </message>
    <message>
        <source>Looking for missing transitions…</source>
        <translation>正在查找此集缺少的过渡…</translation>
    </message>
    <message>
        <source>The set has every transition that this level needs.</source>
        <translation>此集具备此关卡所需的全部过渡。</translation>
    </message>
    <message>
        <source>Tiles have no terrain, so choose which of them are walls. The checks and the exported collision follow this.</source>
        <translation>图块没有地形，因此请指定哪些是墙。检查和导出的碰撞都以此为准。</translation>
    </message>
    <message>
        <source>These tiles, on any layer</source>
        <translation>任意图层上的这些图块</translation>
    </message>
    <message>
        <source>What blocks</source>
        <translation>阻挡设置</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Refer to those that have a file, embed the rest</source>
        <translation>有文件的引用，其余嵌入</translation>
    </message>
    <message>
        <source>Embedded in the map</source>
        <translation>嵌入地图</translation>
    </message>
    <message>
        <source>In files of their own</source>
        <translation>存为独立文件</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>A hidden tile layer</source>
        <translation>隐藏的图块层</translation>
    </message>
    <message>
        <source>Merged rectangles</source>
        <translation>合并的矩形</translation>
    </message>
    <message>
        <source>Copy the images beside the map</source>
        <translation>将图像复制到地图旁</translation>
    </message>
    <message>
        <source>The folder can then be moved. Built-in art is always written there.</source>
        <translation>这样文件夹就可以移动。内置美术总是写在那里。</translation>
    </message>
    <message>
        <source>One-way passage</source>
        <translation>单向通道</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>传送点</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>No step onto it or off it may go the opposite way</source>
        <translation>进出此格都不能逆向而行</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>At another size, the same seed gives another level when you next regenerate.</source>
        <translation>大小改变后，下次重新生成时同一种子会得到不同的关卡。</translation>
    </message>
    <message>
        <source>Stopped generating &quot;%1&quot;.</source>
        <translation>已停止生成“%1”。</translation>
    </message>
    <message>
        <source>Reseed step</source>
        <translation>更换步骤种子</translation>
    </message>
    <message>
        <source>Reroll selection</source>
        <translation>重新生成选区</translation>
    </message>
    <message>
        <source>The finished level. Play to watch it form.</source>
        <translation>完成的关卡。播放可观看生成过程。</translation>
    </message>
    <message>
        <source>Projects or maps to open, each in a window of its own.</source>
        <translation>要打开的项目或地图，各用一个窗口。</translation>
    </message>
    <message>
        <source>Repeat horizontally</source>
        <translation>水平重复</translation>
    </message>
    <message>
        <source>Repeat vertically</source>
        <translation>垂直重复</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>偏移 X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>偏移 Y</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>视差 X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>视差 Y</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>Multiplies the layer&apos;s colours. White changes nothing.</source>
        <translation>与图层的颜色相乘。白色不产生变化。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>图块大小</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>地图方向</translation>
    </message>
    <message>
        <source>Terrain, generators and checks work on orthogonal and isometric levels.</source>
        <translation>地形、生成器和检查适用于正交和等距关卡。</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等距</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>交错</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>斜投影</translation>
    </message>
    <message>
        <source>Side length</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>Shift columns, not rows</source>
        <translation>错开列而非行</translation>
    </message>
    <message>
        <source>Skew X</source>
        <translation>倾斜 X</translation>
    </message>
    <message>
        <source>Skew Y</source>
        <translation>倾斜 Y</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Intended: %1</source>
        <translation>有意为之：%1</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>有意为之</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Choose what blocks…</source>
        <translation>指定阻挡…</translation>
    </message>
    <message>
        <source>Overlay legend</source>
        <translation>叠加层图例</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>No way from here to the exit</source>
        <translation>从这里无法到达出口</translation>
    </message>
    <message>
        <source>This changes your paint or something that you locked.</source>
        <translation>这会改动你的手绘或锁定的内容。</translation>
    </message>
    <message>
        <source>Not fixed: %1 %2</source>
        <translation>未修复：%1%2</translation>
    </message>
    <message>
        <source>Preview of the fix</source>
        <translation>修复预览</translation>
    </message>
    <message>
        <source>Looking for the smallest change…</source>
        <translation>正在寻找最小的改动…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Allow changes to paint and locks</source>
        <translation>允许改动手绘和锁定内容</translation>
    </message>
    <message>
        <source>Nothing can be fixed</source>
        <translation>没有可修复的问题</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Enter: apply the fix</source>
        <translation>Enter：应用修复</translation>
    </message>
    <message>
        <source>No cell can be walked on.</source>
        <translation>没有可行走的格子。</translation>
    </message>
    <message>
        <source>Place a start to measure from.</source>
        <translation>请放置起点作为测量基准。</translation>
    </message>
    <message>
        <source>There is no route from start to exit.</source>
        <translation>没有从起点到出口的路线。</translation>
    </message>
    <message>
        <source>Teleporter&apos;s jump (dashed)</source>
        <translation>传送（虚线）</translation>
    </message>
    <message>
        <source>Joined by a passage</source>
        <translation>有通道相连</translation>
    </message>
    <message>
        <source>Steps from the start</source>
        <translation>距起点的步数</translation>
    </message>
    <message>
        <source>Route and key order</source>
        <translation>路线和钥匙顺序</translation>
    </message>
    <message>
        <source>Room graph</source>
        <translation>房间连接图</translation>
    </message>
    <message>
        <source>&amp;Walk the level</source>
        <translation>试走关卡(&amp;W)</translation>
    </message>
    <message>
        <source>Walk from the &amp;cursor</source>
        <translation>从光标处试走(&amp;C)</translation>
    </message>
    <message>
        <source>Fog of war while walking</source>
        <translation>试走时显示战争迷雾</translation>
    </message>
    <message>
        <source>Fix &amp;all problems</source>
        <translation>修复所有问题(&amp;A)</translation>
    </message>
    <message>
        <source>Unmark as intended</source>
        <translation>取消“有意为之”标记</translation>
    </message>
    <message>
        <source>Mark as intended</source>
        <translation>标记为有意为之</translation>
    </message>
    <message>
        <source>The chosen problem is &amp;intended</source>
        <translation>所选问题是有意为之(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>移动方向</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>四向</translation>
    </message>
    <message>
        <source>Eight, with diagonals</source>
        <translation>八向（含斜向）</translation>
    </message>
    <message>
        <source>Cut corners</source>
        <translation>允许切角</translation>
    </message>
    <message>
        <source>A diagonal step may pass a wall&apos;s corner, or squeeze between two</source>
        <translation>斜向移动可以擦过墙角，或从两个墙角间挤过</translation>
    </message>
    <message>
        <source>Minimum pocket size</source>
        <translation>最小孤立区</translation>
    </message>
    <message>
        <source>A cut-off area of fewer cells is not reported, unless an entity is in it</source>
        <translation>格数更少的不连通区域不算问题，除非其中有实体</translation>
    </message>
    <message>
        <source>Cost of a step</source>
        <translation>每步代价</translation>
    </message>
    <message>
        <source>The route that is drawn is the cheapest one</source>
        <translation>绘出的是代价最低的路线</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>试走</translation>
    </message>
    <message>
        <source>Point at a floor cell to walk from there.</source>
        <translation>请指向一格地板，从那里开始试走。</translation>
    </message>
    <message>
        <source>Arrows or W, A, S, D: walk</source>
        <translation>方向键或 W、A、S、D：行走</translation>
    </message>
    <message>
        <source>Q, E, Z, C: diagonally</source>
        <translation>Q、E、Z、C：斜向</translation>
    </message>
    <message>
        <source>F: fog of war</source>
        <translation>F：战争迷雾</translation>
    </message>
    <message>
        <source>Click: restart there</source>
        <translation>单击：从该处重新开始</translation>
    </message>
    <message>
        <source>Esc: back to editing</source>
        <translation>Esc：返回编辑</translation>
    </message>
    <message>
        <source>Holding: %1</source>
        <translation>持有：%1</translation>
    </message>
    <message>
        <source>You reached the exit</source>
        <translation>已到达出口</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>试走中</translation>
    </message>
    <message>
        <source>Prefab problems</source>
        <translation>预制件问题</translation>
    </message>
    <message>
        <source>Every socket leads inside and can be joined.</source>
        <translation>每个接口都通向内部，且都能连接。</translation>
    </message>
    <message>
        <source>&amp;Edit prefabs</source>
        <translation>编辑预制件(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Try it in the level</source>
        <translation>在关卡中试用(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New prefab</source>
        <translation>新建预制件(&amp;N)</translation>
    </message>
    <message>
        <source>New prefab from the &amp;selection</source>
        <translation>从选区新建预制件(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Import a prefab…</source>
        <translation>导入预制件(&amp;I)…</translation>
    </message>
    <message>
        <source>Restore missing built-in prefabs</source>
        <translation>恢复缺失的内置预制件</translation>
    </message>
    <message>
        <source>Rename prefab</source>
        <translation>重命名预制件</translation>
    </message>
    <message>
        <source>&amp;Duplicate prefab</source>
        <translation>复制预制件(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me prefab…</source>
        <translation>重命名预制件(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Resize prefab…</source>
        <translation>调整预制件大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Reset to the built-in prefab</source>
        <translation>重置为内置预制件</translation>
    </message>
    <message>
        <source>Reset prefab</source>
        <translation>重置预制件</translation>
    </message>
    <message>
        <source>Delete prefab</source>
        <translation>删除预制件</translation>
    </message>
    <message>
        <source>Prefa&amp;b</source>
        <translation>预制件(&amp;B)</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>预制件</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>预制件</translation>
    </message>
    <message>
        <source>Editing the prefab &quot;%1&quot;</source>
        <translation>正在编辑预制件“%1”</translation>
    </message>
    <message>
        <source>Only sockets of the same width join.</source>
        <translation>只有宽度相同的接口才能连接。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Only sockets with the same tag join.</source>
        <translation>只有标签相同的接口才能连接。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>The way out of the room</source>
        <translation>走出房间的方向</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Delete socket</source>
        <translation>删除接口</translation>
    </message>
    <message>
        <source>Main room</source>
        <translation>主房间</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>%1, %2 × %3, has problems</source>
        <translation>%1，%2 × %3，有问题</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1，%2 × %3</translation>
    </message>
    <message>
        <source>How often it is picked, relative to the others. With 0 it is placed only to meet its minimum count.</source>
        <translation>相对于其他预制件被选中的频率。为 0 时仅为满足最少数量而放置。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>The minimum number of times that it is placed in one dungeon</source>
        <translation>一个地牢中的最少数量</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>The maximum number of times that it is placed in one dungeon</source>
        <translation>一个地牢中的最多数量</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>Turned %1°</source>
        <translation>旋转 %1°</translation>
    </message>
    <message>
        <source>Whether it may be placed with this rotation</source>
        <translation>是否允许以此朝向放置</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Whether it may be mirrored left to right</source>
        <translation>是否允许左右镜像</translation>
    </message>
    <message>
        <source>Rooms are exported under this name.</source>
        <translation>房间以此名称导出。</translation>
    </message>
    <message>
        <source>A dungeon grows from one main room. Corridors go between rooms, and do not count as rooms.</source>
        <translation>地牢从一个主房间开始扩展。走廊位于房间之间，不计为房间。</translation>
    </message>
    <message>
        <source>May be placed</source>
        <translation>允许的朝向</translation>
    </message>
    <message>
        <source>No prefab could be made.</source>
        <translation>无法创建预制件。</translation>
    </message>
    <message>
        <source>New prefab</source>
        <translation>新建预制件</translation>
    </message>
    <message>
        <source>New room</source>
        <translation>新房间</translation>
    </message>
    <message>
        <source>Import a prefab</source>
        <translation>导入预制件</translation>
    </message>
    <message>
        <source>The map was read with these warnings:</source>
        <translation>地图已读取，但有以下警告：</translation>
    </message>
    <message>
        <source>Restore prefabs</source>
        <translation>恢复预制件</translation>
    </message>
    <message>
        <source>Duplicate prefab</source>
        <translation>复制预制件</translation>
    </message>
    <message>
        <source>Resize prefab</source>
        <translation>调整预制件大小</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>宽 %1</translation>
    </message>
    <message>
        <source>Click the outline: add</source>
        <translation>单击轮廓：添加</translation>
    </message>
    <message>
        <source>Drag along it: add a wide one</source>
        <translation>沿轮廓拖动：添加宽接口</translation>
    </message>
    <message>
        <source>Drag a socket: move</source>
        <translation>拖动接口：移动</translation>
    </message>
    <message>
        <source>A socket goes on a cell of the prefab&apos;s outline.</source>
        <translation>接口须放在预制件轮廓的格子上。</translation>
    </message>
    <message>
        <source>Move socket</source>
        <translation>移动接口</translation>
    </message>
    <message>
        <source>Add socket</source>
        <translation>添加接口</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>接口</translation>
    </message>
    <message>
        <source>Place at least one</source>
        <translation>至少放置一个</translation>
    </message>
    <message>
        <source>This run did not place &quot;%1&quot;.</source>
        <translation>本次生成未放置“%1”。</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>%1×%2 cells
Change…</source>
        <translation>%1×%2 格
更改…</translation>
    </message>
    <message>
        <source>From the selection</source>
        <translation>取自选区</translation>
    </message>
    <message>
        <source>From the level &quot;%1&quot;</source>
        <translation>取自关卡“%1”</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>取自文件…</translation>
    </message>
    <message>
        <source>The generator&apos;s own</source>
        <translation>生成器自带</translation>
    </message>
    <message>
        <source>Text maps</source>
        <translation>文本地图</translation>
    </message>
    <message>
        <source>Failed here</source>
        <translation>在此失败</translation>
    </message>
    <message>
        <source>Lock against rerolls</source>
        <translation>锁定以免重新生成</translation>
    </message>
    <message>
        <source>Drag: lock</source>
        <translation>拖动：锁定</translation>
    </message>
    <message>
        <source>Right-drag or Ctrl-drag: unlock</source>
        <translation>右键拖动或 Ctrl+拖动：解锁</translation>
    </message>
    <message>
        <source>Lock selection</source>
        <translation>锁定选区</translation>
    </message>
    <message>
        <source>Unlock selection</source>
        <translation>解锁选区</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>全部解锁</translation>
    </message>
    <message>
        <source>&amp;Lock selection</source>
        <translation>锁定选区(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Unlock selection</source>
        <translation>解锁选区(&amp;U)</translation>
    </message>
    <message>
        <source>Show locks</source>
        <translation>显示锁定</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Use preset</source>
        <translation>使用预设</translation>
    </message>
    <message>
        <source>The preset could not be used.</source>
        <translation>无法使用该预设。</translation>
    </message>
    <message>
        <source>Load a preset</source>
        <translation>加载预设</translation>
    </message>
    <message>
        <source>Save the recipe as a preset</source>
        <translation>将配方保存为预设</translation>
    </message>
    <message>
        <source>The preset could not be saved.</source>
        <translation>无法保存预设。</translation>
    </message>
    <message>
        <source>Saved %1. It is now offered for new levels.</source>
        <translation>已保存 %1。新建关卡时即可选用。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Load a preset…</source>
        <translation>加载预设…</translation>
    </message>
    <message>
        <source>Save the recipe as a preset…</source>
        <translation>将配方保存为预设…</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>移除此步骤</translation>
    </message>
    <message>
        <source>Reseed this step alone</source>
        <translation>仅更换此步骤的种子</translation>
    </message>
    <message>
        <source>The step&apos;s area</source>
        <translation>步骤的范围</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Limit the step to the selection</source>
        <translation>将步骤限制在选区内</translation>
    </message>
    <message>
        <source>Limit step</source>
        <translation>限制步骤范围</translation>
    </message>
    <message>
        <source>Keep the step out of the selection</source>
        <translation>让步骤避开选区</translation>
    </message>
    <message>
        <source>Select the step&apos;s area</source>
        <translation>选择步骤的范围</translation>
    </message>
    <message>
        <source>Run the step on the whole level</source>
        <translation>对整个关卡运行步骤</translation>
    </message>
    <message>
        <source>Swaps this step&apos;s generator, and keeps its area.</source>
        <translation>更换此步骤的生成器，并保留其范围。</translation>
    </message>
    <message>
        <source>%1×%2 at %3,%4</source>
        <translation>%3,%4 处的 %1×%2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Reroll of %1</source>
        <translation>重新生成 %1</translation>
    </message>
    <message>
        <source>Back to the finished level</source>
        <translation>返回完成的关卡</translation>
    </message>
    <message>
        <source>Show the level as it was after this</source>
        <translation>显示此步之后的关卡</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，范围：%2</translation>
    </message>
    <message>
        <source>Step %1. Drag to reorder, or press Ctrl+Up or Ctrl+Down.</source>
        <translation>步骤 %1。拖动或按 Ctrl+↑、Ctrl+↓ 可调整顺序。</translation>
    </message>
    <message>
        <source>Switch step on</source>
        <translation>启用步骤</translation>
    </message>
    <message>
        <source>Switch step off</source>
        <translation>停用步骤</translation>
    </message>
    <message>
        <source>Remove reroll</source>
        <translation>移除局部重新生成</translation>
    </message>
    <message>
        <source>Remove step</source>
        <translation>移除步骤</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>移动步骤</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Horizontal histogram</source>
        <translation>横轴直方图</translation>
    </message>
    <message>
        <source>Vertical histogram</source>
        <translation>纵轴直方图</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Remove the filter</source>
        <translation>移除筛选条件</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>Playable only</source>
        <translation>仅可通关</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>从高到低</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>从低到高</translation>
    </message>
    <message>
        <source>Favourites only</source>
        <translation>仅收藏</translation>
    </message>
    <message>
        <source>Add a filter</source>
        <translation>添加筛选条件</translation>
    </message>
    <message>
        <source>Unstar seed %1</source>
        <translation>取消收藏种子 %1</translation>
    </message>
    <message>
        <source>Star seed %1</source>
        <translation>收藏种子 %1</translation>
    </message>
    <message>
        <source>Use seed %1</source>
        <translation>使用种子 %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Seed gallery</source>
        <translation>种子图库</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Number of seeds</source>
        <translation>种子数量</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>起始种子</translation>
    </message>
    <message>
        <source>Next seeds</source>
        <translation>下一批种子</translation>
    </message>
    <message>
        <source>Back to the level</source>
        <translation>返回关卡</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 of %2 playable</source>
        <translation>%2 个中有 %1 个可通关</translation>
    </message>
    <message>
        <source>Click a seed to use it; your paint and locks stay. Double-click to use it and go back to the level.</source>
        <translation>单击种子即可使用，手绘和锁定会保留。双击则使用并返回关卡。</translation>
    </message>
    <message>
        <source>Click a mark to use its seed. Click a bar to filter by it.</source>
        <translation>单击数据点可使用其种子。单击柱形可按其筛选。</translation>
    </message>
    <message>
        <source>Each row is one seed. Click a level to use its value and its seed.</source>
        <translation>每行是一个种子。单击关卡可使用其参数值和种子。</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>Seed &amp;gallery…</source>
        <translation>种子图库(&amp;G)…</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1: %2 (%3%)</source>
        <translation>%1：%2 (%3%)</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1与%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Point at a seed to see its route and its metrics.</source>
        <translation>指向种子可查看其路线和指标。</translation>
    </message>
    <message>
        <source>%1, and in use</source>
        <translation>%1，使用中</translation>
    </message>
    <message>
        <source>No seed passes the filters. Loosen them, or try more seeds.</source>
        <translation>没有种子符合筛选条件。请放宽条件或尝试更多种子。</translation>
    </message>
    <message>
        <source>There are no favourites yet. Point at a seed and click its star.</source>
        <translation>还没有收藏。请指向种子并单击其星标。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>The search was stopped. Press Continue.</source>
        <translation>搜索已停止。请按“继续”。</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Not playable</source>
        <translation>无法通关</translation>
    </message>
    <message>
        <source>Not generated</source>
        <translation>未生成</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The recipe has no parameter to sweep</source>
        <translation>配方没有可扫描的参数</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束值</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Whole range</source>
        <translation>整个范围</translation>
    </message>
    <message>
        <source>That changed nothing on the layer &quot;%1&quot;.</source>
        <translation>图层“%1”没有任何变化。</translation>
    </message>
    <message>
        <source>Painting stays inside the selection. Press Esc to deselect.</source>
        <translation>只能在选区内绘制。按 Esc 可取消选择。</translation>
    </message>
    <message>
        <source>Click: place the tile chosen in the Tiles panel</source>
        <translation>单击：放置“图块”面板中所选的图块</translation>
    </message>
    <message>
        <source>Choose a tile in the Tiles panel first.</source>
        <translation>请先在“图块”面板中选择一个图块。</translation>
    </message>
    <message>
        <source>It needs more points. Press Esc to cancel.</source>
        <translation>还需要更多节点。按 Esc 可放弃。</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 条</translation>
    </message>
    <message>
        <source>Or a single generator:</source>
        <translation>或只用一个生成器：</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>有动画</translation>
    </message>
    <message>
        <source>This tileset&apos;s file could not be read.</source>
        <translation>无法读取此图块集的文件。</translation>
    </message>
    <message>
        <source>This tileset has no tiles.</source>
        <translation>此图块集没有图块。</translation>
    </message>
    <message>
        <source>Add the new tiles</source>
        <translation>添加新图块</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y 轴</translation>
    </message>
    <message>
        <source>Move terrain up</source>
        <translation>上移地形</translation>
    </message>
    <message>
        <source>Hide tile layers</source>
        <translation>隐藏图块图层</translation>
    </message>
    <message>
        <source>The new terrain is hidden under the map&apos;s tile layers.</source>
        <translation>新地形被地图的图块图层遮住了。</translation>
    </message>
    <message>
        <source>Shaping steps, in the selection</source>
        <translation>布局步骤（限选区内）</translation>
    </message>
    <message>
        <source>Shaping steps</source>
        <translation>布局步骤</translation>
    </message>
    <message>
        <source>Finishing steps, in the selection</source>
        <translation>完善步骤（限选区内）</translation>
    </message>
    <message>
        <source>Finishing steps</source>
        <translation>完善步骤</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;</source>
        <translation>%1“%2”</translation>
    </message>
    <message>
        <source>%1 is under a teleporter, so nobody can stand on it.</source>
        <translation>%1位于传送点下方，因此无法站上去。</translation>
    </message>
    <message>
        <source>The level cannot be checked.</source>
        <translation>无法检查此关卡。</translation>
    </message>
    <message>
        <source>The level is playable.</source>
        <translation>关卡可通关。</translation>
    </message>
    <message>
        <source>The level is connected.</source>
        <translation>关卡各处连通。</translation>
    </message>
    <message>
        <source>The level has no floor.</source>
        <translation>关卡没有地板。</translation>
    </message>
    <message>
        <source>The level cannot be finished.</source>
        <translation>关卡无法通关。</translation>
    </message>
    <message>
        <source>The level can be finished, but the player can get stuck.</source>
        <translation>关卡可以通关，但玩家可能会卡关。</translation>
    </message>
    <message>
        <source>The level can be finished, but has unreachable floor.</source>
        <translation>关卡可以通关，但有孤立的地板。</translation>
    </message>
    <message>
        <source>The level can be finished, but has entities out of reach.</source>
        <translation>关卡可以通关，但有无法到达的实体。</translation>
    </message>
    <message>
        <source>The level is not connected.</source>
        <translation>关卡有不连通之处。</translation>
    </message>
    <message>
        <source>The level has entities out of reach.</source>
        <translation>关卡中有无法到达的实体。</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>连通</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>不连通</translation>
    </message>
    <message>
        <source>The object %1 of the layer &quot;%2&quot; asks the engine for a solid body, which the checks do not count.</source>
        <translation>图层“%2”中的对象 %1 要求引擎创建实心的物理体，但检查不会将其计入。</translation>
    </message>
    <message>
        <source>The object %1 of the layer &quot;%2&quot; covers no cell&apos;s centre, so it does not block. To make it block, widen it.</source>
        <translation>图层“%2”中的对象 %1 未覆盖任何格子的中心，因此不会阻挡。要让它阻挡，请将其加宽。</translation>
    </message>
    <message>
        <source>The object %1 of the layer &quot;%2&quot; has a collision shape or is marked solid, but does not block. To make it block, put it on a layer that blocks.</source>
        <translation>图层“%2”中的对象 %1 带碰撞形状或被标记为实心，但不会阻挡。要让它阻挡，请将其放到会阻挡的图层上。</translation>
    </message>
    <message>
        <source>The entity at %1,%2 already has a property &quot;%3&quot;.</source>
        <translation>位于 %1,%2 的实体已有属性“%3”。</translation>
    </message>
    <message>
        <source>The checks pair teleporters by &quot;link&quot;, so it cannot be renamed.</source>
        <translation>检查依据“link”为传送点配对，因此不能将其重命名。</translation>
    </message>
    <message>
        <source>the animations of &quot;%1&quot; do not fit in one image</source>
        <translation>一张图像容纳不下“%1”的动画</translation>
    </message>
    <message>
        <source>%1 cannot read groups, so their layers are written without them</source>
        <translation>%1 无法读取组，因此组内的图层会取消分组后写入</translation>
    </message>
    <message>
        <source>%1 finds layers by name, so one of two with the same name has become &quot;%2&quot;</source>
        <translation>%1 按名称查找图层，因此一个重名图层已改名为“%2”</translation>
    </message>
    <message>
        <source>%1 fails on class properties, so they are left out</source>
        <translation>%1 遇到类属性会出错，因此已将其略去</translation>
    </message>
    <message>
        <source>%1 skips the hidden objects of the layer &quot;%2&quot;</source>
        <translation>%1 会跳过图层“%2”中隐藏的对象</translation>
    </message>
    <message>
        <source>%1 gets the shapes of the layer &quot;%2&quot; as triggers, even those outside the level</source>
        <translation>图层“%2”中的形状在 %1 中会成为触发器，关卡之外的形状也不例外</translation>
    </message>
    <message>
        <source>melonJS gives the shapes of the layer &quot;%1&quot; bodies, and needs a class registered for each of their names</source>
        <translation>melonJS 会为图层“%1”中的形状创建物理体，并且需要为每个形状名称注册一个类</translation>
    </message>
    <message>
        <source>%1 skips the hidden layer &quot;%2&quot;</source>
        <translation>%1 会跳过隐藏的图层“%2”</translation>
    </message>
    <message>
        <source>%1 differs from the project&apos;s tileset &quot;%2&quot;: the file has changed, or an animation was set in Mapwright. The map gets a copy of the project&apos;s tileset</source>
        <translation>%1 与项目的图块集“%2”不同（文件有改动或在 Mapwright 中设置过动画时就会如此），因此地图改用项目图块集的副本</translation>
    </message>
    <message>
        <source>%1 is missing, so the map gets a copy of the project&apos;s tileset &quot;%2&quot;</source>
        <translation>%1 缺失，因此地图改用项目图块集“%2”的副本</translation>
    </message>
    <message>
        <source>the map needs %1, which cannot be read: %2</source>
        <translation>地图需要 %1，但无法读取：%2</translation>
    </message>
    <message>
        <source>the map still refers to %1, which cannot be read: %2</source>
        <translation>地图仍引用 %1，但无法读取：%2</translation>
    </message>
    <message>
        <source>the tileset was missing when the map was opened</source>
        <translation>打开地图时该图块集已缺失</translation>
    </message>
    <message>
        <source>the image %1 no longer has the size that its tileset was cut for, so the map gets a copy of it in the old size</source>
        <translation>图像 %1 的尺寸已与其图块集切分时不同，因此地图改用其原有尺寸的副本</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; needs %2, which cannot be read: %3</source>
        <translation>图块集“%1”需要 %2，但无法读取：%3</translation>
    </message>
    <message>
        <source>%1 cannot read %2, so the map gets a copy of it as a PNG</source>
        <translation>%1 无法读取 %2，因此地图改用其 PNG 副本</translation>
    </message>
    <message>
        <source>%1 has been changed since it was exported.</source>
        <translation>%1 在导出后被更改过。</translation>
    </message>
    <message>
        <source>%1 is the export of another level, which was called &quot;%2&quot; then.</source>
        <translation>%1 是另一个关卡导出的文件，该关卡当时名为“%2”。</translation>
    </message>
    <message>
        <source>%1 is not known to be an export of this level.</source>
        <translation>无法确认 %1 是此关卡导出的文件。</translation>
    </message>
    <message>
        <source>In Godot, the name &quot;%1&quot; holds the object&apos;s own %1, so that property has become &quot;%2&quot;</source>
        <translation>在 Godot 中，对象自身的 %1 会占用该名称，因此属性“%1”已改名为“%2”</translation>
    </message>
    <message>
        <source>Godot refuses the name of the property &quot;%1&quot;, so it has become &quot;%2&quot;</source>
        <translation>Godot 不接受属性“%1”的名称，因此已改名为“%2”</translation>
    </message>
    <message>
        <source>row %1 is given twice, and the second counts where they differ: x = %2</source>
        <translation>第 %1 行出现两次，不同之处以第二次为准：x = %2</translation>
    </message>
    <message>
        <source>a cell and the characters of its terrains, as in &quot;4,7 #&quot;</source>
        <translation>格子坐标及其地形的字符，例如“4,7 #”</translation>
    </message>
    <message>
        <source>the run has no such hand work</source>
        <translation>该次生成没有这条手动编辑记录</translation>
    </message>
    <message>
        <source>a level has at most %1 records of hand work</source>
        <translation>一个关卡最多有 %1 条手动编辑记录</translation>
    </message>
    <message>
        <source>line %1: the key &quot;%2&quot; is given twice, so saving drops its first value</source>
        <translation>第 %1 行：键“%2”出现两次，保存时会丢弃其第一个值</translation>
    </message>
    <message>
        <source>line %1: the file has an unresolved merge conflict. Keep one side or both, and delete the lines that begin with &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;</source>
        <translation>第 %1 行：文件中有未解决的合并冲突。请保留一方或双方的内容，并删除以 &lt;&lt;&lt;&lt;&lt;&lt;&lt;、======= 和 &gt;&gt;&gt;&gt;&gt;&gt;&gt; 开头的行</translation>
    </message>
    <message>
        <source>the level shows %1, which cannot be read: %2</source>
        <translation>关卡用到 %1，但无法读取：%2</translation>
    </message>
    <message>
        <source>the template %1 has changed or gone since the map was opened</source>
        <translation>模板 %1 在地图打开后已更改或丢失</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is hidden, but its terrain still decides what blocks</source>
        <translation>图层“%1”已隐藏，但其地形仍决定何处会阻挡</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is shifted by part of a cell against the others that block, so its collision is on the nearest cells</source>
        <translation>图层“%1”与其他阻挡图层错开了非整数格，因此其碰撞落在最近的格子上</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot; has another role in the map than in this project; the project&apos;s role is kept</source>
        <translation>实体类型“%1”在地图中的作用与在此项目中不同；保留项目中的作用</translation>
    </message>
    <message>
        <source>the checks ignore the property %1, since &quot;%2&quot; is not a value that it can have in this map</source>
        <translation>检查会忽略属性 %1，因为在此地图中“%2”不是它的有效值</translation>
    </message>
    <message>
        <source>level &quot;%1&quot;: %2</source>
        <translation>关卡“%1”：%2</translation>
    </message>
    <message>
        <source>the generated %1 has two edited versions, and both are kept</source>
        <translation>生成的 %1 有两个编辑过的版本，两者均已保留</translation>
    </message>
    <message>
        <source>two objects have the id %1; the one at %2,%3 now has %4</source>
        <translation>两个对象的 ID 都是 %1；位于 %2,%3 的那个已改为 %4</translation>
    </message>
    <message>
        <source>%1: this key is not known here, so saving drops it</source>
        <translation>%1：此处无法识别此键，保存时会将其丢弃</translation>
    </message>
    <message>
        <source>a text map holds terrain, and this level has none; choose which of its layers or tiles block, to write them as walls</source>
        <translation>文本地图存储的是地形，而此关卡没有地形；请指定哪些图层或图块会阻挡，以便将其写为墙壁</translation>
    </message>
    <message>
        <source>the image %1 cannot be read: %2</source>
        <translation>无法读取图像 %1：%2</translation>
    </message>
    <message>
        <source>Your edits block the way through a locked door, so a way around that door was opened.</source>
        <translation>你的编辑挡住了穿过上锁的门的路，因此已打通一条绕过该门的路。</translation>
    </message>
    <message>
        <source>The room that you painted at %1,%2 is not locked, so it cuts through what is generated there.</source>
        <translation>你在 %1,%2 处绘制的房间未锁定，因此会切断那里生成的内容。</translation>
    </message>
    <message>
        <source>Your work on seed %1 is set aside (%2). It returns with that seed.</source>
        <translation>你在种子 %1 上所做的修改已搁置（%2）。换回该种子即可找回。</translation>
    </message>
    <message>
        <source>The level is fitted to your edits</source>
        <translation>按你的编辑调整关卡</translation>
    </message>
    <message>
        <source>The selection is left as it was, because nothing generated in it could be reached. Include a path in the selection.</source>
        <translation>选区保持原样，因为其中生成的内容都无法到达。请让选区包含一条通路。</translation>
    </message>
    <message>
        <source>Your repair is applied again</source>
        <translation>再次应用你的修复</translation>
    </message>
    <message>
        <source>only a finishing generator can repair a level</source>
        <translation>只有完善步骤的生成器才能修复关卡</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>文件缺失</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>无法打开文件</translation>
    </message>
    <message>
        <source>Mapwright does not read %1 files; export a PNG from %1</source>
        <translation>Mapwright 无法读取 %1 文件；请从 %1 导出 PNG</translation>
    </message>
    <message>
        <source>it is a Tiled map, which Mapwright does not draw as an image; export that map as a PNG</source>
        <translation>这是 Tiled 地图，Mapwright 不会将其作为图像绘制；请将该地图导出为 PNG</translation>
    </message>
    <message>
        <source>this is not an image in a format that Mapwright reads; save it as a PNG</source>
        <translation>这不是 Mapwright 能读取的图像格式；请将其保存为 PNG</translation>
    </message>
    <message>
        <source>the image is damaged</source>
        <translation>图像已损坏</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>添加%1。</translation>
    </message>
    <message>
        <source>Add %1 at the far end of the level.</source>
        <translation>在关卡的最远端添加%1。</translation>
    </message>
    <message>
        <source>This map was exported from the level &quot;%1&quot; of a Mapwright project, and its art cannot be redrawn here. Repair that project and export it again.</source>
        <translation>此地图导出自某个 Mapwright 项目的关卡“%1”，无法在此重绘其美术。请修复该项目后重新导出。</translation>
    </message>
    <message>
        <source>Widen %1 and its gap.</source>
        <translation>加宽%1及其所在的缺口。</translation>
    </message>
    <message>
        <source>Make room around %1.</source>
        <translation>在%1周围腾出空间。</translation>
    </message>
    <message>
        <source>%1 of %2 connected</source>
        <translation>%2 个中有 %1 个连通</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 may have held hand edits, so it is kept as %2</source>
        <translation>%1 可能含有手动编辑的内容，因此已保留为 %2</translation>
    </message>
    <message>
        <source>It is on a hidden layer, which still counts.</source>
        <translation>它位于隐藏的图层上，但该图层仍然有效。</translation>
    </message>
    <message>
        <source>Rebuild around my e&amp;dits</source>
        <translation>围绕我的编辑重建(&amp;D)</translation>
    </message>
    <message>
        <source>Another program is changing %1. Save again when it has finished.</source>
        <translation>另一个程序正在更改 %1。请等它完成后再保存。</translation>
    </message>
    <message>
        <source>Another program has just changed %1. Reload it, or save again to replace it.</source>
        <translation>另一个程序刚刚更改了 %1。请重新加载，或再次保存以替换它。</translation>
    </message>
    <message>
        <source>%1 has grown. Add the new tiles to use them; those in use keep their pictures.</source>
        <translation>%1 变大了。添加新图块后即可使用；已使用的图块图案不变。</translation>
    </message>
    <message>
        <source>%1 has lost columns or rows, so the tiles that lay there have no art. Restore its old size.</source>
        <translation>%1 的列或行变少了，原本位于那里的图块因此没有图像。请恢复其原有尺寸。</translation>
    </message>
    <message>
        <source>The art does not show what blocks. Click a line to see where.</source>
        <translation>从美术上看不出何处会阻挡。单击一行可查看位置。</translation>
    </message>
    <message>
        <source>Every tile and shape on these layers</source>
        <translation>这些图层上的所有图块和形状</translation>
    </message>
    <message>
        <source>Writes walls and entities as its loader needs them, and warns of what it will get wrong.</source>
        <translation>按其加载器所需的方式写入墙壁和实体，并对会读错的内容发出警告。</translation>
    </message>
    <message>
        <source>One XML element for each cell</source>
        <translation>每格一个 XML 元素</translation>
    </message>
    <message>
        <source>What suits the engine</source>
        <translation>适合引擎的方式</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation>在“%1”中：%2</translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>没有不连通之处。</translation>
    </message>
    <message>
        <source>Counting the steps…</source>
        <translation>正在计算步数…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Other levels that fail</source>
        <translation>其他未通过检查的关卡</translation>
    </message>
    <message>
        <source>A fix would have to change your edits</source>
        <translation>修复需要改动你编辑的内容</translation>
    </message>
    <message>
        <source>Fix every seed</source>
        <translation>修复每个种子</translation>
    </message>
    <message>
        <source>&quot;Apply&quot; keeps the fix for this seed. &quot;Fix every seed&quot; adds a step to the recipe that checks and repairs each one.</source>
        <translation>“应用”只为此种子保留修复。“修复每个种子”会在配方中添加一个步骤，对每个种子进行检查和修复。</translation>
    </message>
    <message>
        <source>Goal and movement rules</source>
        <translation>目标和移动规则</translation>
    </message>
    <message>
        <source>Goal and &amp;movement rules…</source>
        <translation>目标和移动规则(&amp;M)…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Playable needs a route from a start to an exit. Connected needs only floor that is all connected.</source>
        <translation>“可通关”需要有从起点到出口的路线。“连通”只需要所有地板彼此连通。</translation>
    </message>
    <message>
        <source>Automatic: reach an exit</source>
        <translation>自动：到达出口</translation>
    </message>
    <message>
        <source>Automatic: all floor connected</source>
        <translation>自动：所有地板连通</translation>
    </message>
    <message>
        <source>Reach an exit</source>
        <translation>到达出口</translation>
    </message>
    <message>
        <source>All floor connected</source>
        <translation>所有地板连通</translation>
    </message>
    <message>
        <source>Character width</source>
        <translation>角色宽度</translation>
    </message>
    <message>
        <source>The side of the square that the character covers, in cells</source>
        <translation>角色所占正方形的边长，以格为单位</translation>
    </message>
    <message>
        <source>Discard work on a seed</source>
        <translation>丢弃种子上的修改</translation>
    </message>
    <message>
        <source>Back to seed %1</source>
        <translation>返回种子 %1</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Lock painted rooms</source>
        <translation>锁定手绘房间</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Lock it and rebuild</source>
        <translation>锁定并重建</translation>
    </message>
    <message>
        <source>This level was made by older versions of its generators (%1). Regenerating it changes the level, but keeps your edits.</source>
        <translation>此关卡由旧版本的生成器（%1）生成。重新生成会改变关卡，但会保留你的编辑。</translation>
    </message>
    <message>
        <source>Regenerate anyway</source>
        <translation>仍要重新生成</translation>
    </message>
    <message>
        <source>Keep the level</source>
        <translation>保留关卡</translation>
    </message>
    <message>
        <source>A fix that you accepted. Remove it to get back what was there. It belongs to this seed: another seed sets it aside until you return.</source>
        <translation>你已接受的修复。移除它即可找回原有内容。它属于此种子：换用其他种子时会被搁置，直到你换回来。</translation>
    </message>
    <message>
        <source>The steps ran once more within this selection. Remove the reroll to get back what was there. It belongs to this seed: another seed sets it aside until you return.</source>
        <translation>各步骤在此选区内又运行了一次。移除这次重新生成即可找回原有内容。它属于此种子：换用其他种子时会被搁置，直到你换回来。</translation>
    </message>
    <message>
        <source>Repair of %1</source>
        <translation>修复 %1</translation>
    </message>
    <message>
        <source>Remove repair</source>
        <translation>移除修复</translation>
    </message>
    <message>
        <source>Connected only</source>
        <translation>仅连通</translation>
    </message>
    <message>
        <source>Discard what you have entered here?</source>
        <translation>要丢弃在此输入的内容吗？</translation>
    </message>
    <message>
        <source>only files that end in %1 can be opened</source>
        <translation>只能打开以 %1 结尾的文件</translation>
    </message>
    <message>
        <source>the name of a map must end in %1</source>
        <translation>地图的文件名必须以 %1 结尾</translation>
    </message>
    <message>
        <source>files of this kind can be exported, but not opened</source>
        <translation>这类文件可以导出，但不能打开</translation>
    </message>
    <message>
        <source>files of this kind can be opened, but not exported</source>
        <translation>这类文件可以打开，但不能导出</translation>
    </message>
    <message>
        <source>Mapwright project</source>
        <translation>Mapwright 项目</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>文件名必须以 %1 结尾</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>it was built for another version of Mapwright. Build it again against this one, or ask its author for a new build. (It has %1, and this program %2.)</source>
        <translation>它是为另一个版本的 Mapwright 构建的。请针对此版本重新构建，或向作者索取新版本。（插件为 %1，本程序为 %2。）</translation>
    </message>
    <message>
        <source>Add a &amp;map as a level…</source>
        <translation>将地图添加为关卡(&amp;M)…</translation>
    </message>
    <message>
        <source>Tells prefabs, themes and text maps what this terrain is. If several have the same role, the first is used.</source>
        <translation>告诉预制件、主题和文本地图这是什么地形。多个地形的作用相同时，使用第一个。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>添加地图</translation>
    </message>
    <message>
        <source>files of this kind hold no tileset</source>
        <translation>这类文件不含图块集</translation>
    </message>
    <message>
        <source>the work stopped unexpectedly</source>
        <translation>任务意外中止</translation>
    </message>
    <message>
        <source>The property is no longer there.</source>
        <translation>该属性已不存在。</translation>
    </message>
    <message>
        <source>The level &quot;%1&quot; already has a property &quot;%2&quot;.</source>
        <translation>关卡“%1”已有属性“%2”。</translation>
    </message>
    <message>
        <source>The layer that the recipe draws on is gone. Choose another in the Generate menu.</source>
        <translation>配方要绘制到的图层已不存在。请在“生成”菜单中另选一个。</translation>
    </message>
    <message>
        <source>%1: there is no such rule</source>
        <translation>%1：没有此规则</translation>
    </message>
    <message>
        <source>A Tiled map holds only one level.</source>
        <translation>Tiled 地图只能包含一个关卡。</translation>
    </message>
    <message>
        <source>A Tiled map has no terrain layers.</source>
        <translation>Tiled 地图不能包含地形层。</translation>
    </message>
    <message>
        <source>%1 names the entity type &quot;%2&quot;, which does not exist here</source>
        <translation>%1 指定了实体类型“%2”，但此处没有该类型</translation>
    </message>
    <message>
        <source>the recipe and the other data in %1 are not added; to keep them, open the map and save it as a project</source>
        <translation>未添加 %1 中的配方和其他数据；如需保留，请打开该地图并将其保存为项目</translation>
    </message>
    <message>
        <source>files of this kind are exported, not saved</source>
        <translation>此类文件只能导出，不能保存</translation>
    </message>
    <message>
        <source>files of this kind hold no template</source>
        <translation>此类文件不包含模板</translation>
    </message>
    <message>
        <source>a recipe draws on at most %1 tile layers</source>
        <translation>一个配方最多在 %1 个图块层上绘制</translation>
    </message>
    <message>
        <source>the minimum is above the maximum</source>
        <translation>最小值大于最大值</translation>
    </message>
    <message>
        <source>Grid of numbers (CSV)</source>
        <translation>数字网格 (CSV)</translation>
    </message>
    <message>
        <source>Grid of characters (MAP)</source>
        <translation>字符网格 (MAP)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the legend; say what it is, as in --legend %1=wall</source>
        <translation>图例中没有“%1”；请指明其含义，如 --legend %1=wall</translation>
    </message>
    <message>
        <source>a template can use only a tileset that has a file of its own, and &quot;%1&quot; has none</source>
        <translation>模板只能使用有独立文件的图块集，而“%1”没有</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; contains itself</source>
        <translation>类“%1”包含其自身</translation>
    </message>
    <message>
        <source>the classes have more members than the limit of %1</source>
        <translation>各个类的成员总数超过上限 %1</translation>
    </message>
    <message>
        <source>the classes of the Tiled project are not used: %1</source>
        <translation>未使用 Tiled 项目中的类：%1</translation>
    </message>
    <message>
        <source>The tiles that draw the generated walls do not block in this game. Choose other tiles, or make these block in their tileset.</source>
        <translation>生成的墙壁所用的图块在此游戏中不会阻挡。请选择其他图块，或在图块集中将这些图块设为阻挡。</translation>
    </message>
    <message>
        <source>The map was resized on one side and edited on the other.</source>
        <translation>一方调整了地图大小，而另一方编辑了地图。</translation>
    </message>
    <message>
        <source>%1 could not be changed in place, so all of it was written anew. The old file is kept as %2.</source>
        <translation>无法就地修改 %1，因此已重写整个文件。旧文件保留为 %2。</translation>
    </message>
    <message>
        <source>The file was saved, but its backup was not. %1</source>
        <translation>文件已保存，但未能保存其备份。%1</translation>
    </message>
    <message>
        <source>Some values of %1 had also been changed on disk. Yours replace them, and the old file is kept as %2.</source>
        <translation>%1 的某些值在磁盘上也被更改过。已用你的值替换，旧文件保留为 %2。</translation>
    </message>
    <message>
        <source>that is not the name of a template file</source>
        <translation>这不是模板文件的名称</translation>
    </message>
    <message>
        <source>A theme or a recipe draws with &quot;%1&quot;, so it cannot be deleted.</source>
        <translation>有主题或配方使用“%1”绘制，因此无法删除。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>对象(&amp;O)</translation>
    </message>
    <message>
        <source>Restore my version</source>
        <translation>恢复我的版本</translation>
    </message>
    <message>
        <source>Use theirs</source>
        <translation>使用对方的版本</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>磁盘上的 %1 已更改。</translation>
    </message>
    <message>
        <source>The shape that you draw next</source>
        <translation>接下来要绘制的形状</translation>
    </message>
    <message>
        <source>Whole tile</source>
        <translation>整个图块</translation>
    </message>
    <message>
        <source>Gives each picked tile one rectangle that covers it.</source>
        <translation>为每个所选图块设置一个将其覆盖的矩形。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>描出轮廓</translation>
    </message>
    <message>
        <source>Gives each picked tile the outline of its opaque pixels.</source>
        <translation>将每个所选图块的形状设为其不透明像素的轮廓。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Removes the shapes of each picked tile.</source>
        <translation>移除每个所选图块的形状。</translation>
    </message>
    <message>
        <source>Edit collision shapes</source>
        <translation>编辑碰撞形状</translation>
    </message>
    <message>
        <source>Drag to draw a shape, or click the points of a polygon. Click a shape to move or reshape it, and press Delete to remove it. Hold Shift to draw over another shape.</source>
        <translation>拖动可绘制形状，或依次单击多边形的各个节点。单击形状可移动或调整它，按 Delete 可移除。按住 Shift 可在其他形状上绘制。</translation>
    </message>
    <message>
        <source>&amp;Edit tileset…</source>
        <translation>编辑图块集(&amp;E)…</translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation>碰撞形状</translation>
    </message>
    <message>
        <source>What to edit</source>
        <translation>编辑内容</translation>
    </message>
    <message>
        <source>Wang sets</source>
        <translation>Wang 集</translation>
    </message>
    <message>
        <source>Edit tileset</source>
        <translation>编辑图块集</translation>
    </message>
    <message>
        <source>This tileset is saved inside the open file.</source>
        <translation>此图块集保存在当前打开的文件中。</translation>
    </message>
    <message>
        <source>Saving writes your changes to %1.</source>
        <translation>保存时会将更改写入 %1。</translation>
    </message>
    <message>
        <source>Click a tile, or drag over several.</source>
        <translation>单击一个图块，或拖选多个。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>How often this tile is chosen among those that fit equally well</source>
        <translation>在同样合适的图块中选用此图块的频率</translation>
    </message>
    <message>
        <source>Corner set</source>
        <translation>转角集</translation>
    </message>
    <message>
        <source>Edge set</source>
        <translation>边缘集</translation>
    </message>
    <message>
        <source>Mixed set</source>
        <translation>混合集</translation>
    </message>
    <message>
        <source>Wang colours</source>
        <translation>Wang 颜色</translation>
    </message>
    <message>
        <source>Add Wang set</source>
        <translation>添加 Wang 集</translation>
    </message>
    <message>
        <source>Delete Wang set</source>
        <translation>删除 Wang 集</translation>
    </message>
    <message>
        <source>Add colour</source>
        <translation>添加颜色</translation>
    </message>
    <message>
        <source>Delete colour</source>
        <translation>删除颜色</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>A Wang set says which tiles fit together, so that the terrain brush can choose them. Tiled calls it a terrain set. Press + to add one.</source>
        <translation>Wang 集规定哪些图块可以相互拼接，供地形笔刷选用。Tiled 中称为地形集。按 + 可添加一个。</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Wang 集名称</translation>
    </message>
    <message>
        <source>Chosen colour</source>
        <translation>所选颜色</translation>
    </message>
    <message>
        <source>Drag on the tiles to paint this colour. Shift paints whole tiles, and the right button erases.</source>
        <translation>在图块上拖动可涂上此颜色。按住 Shift 可涂满整个图块，右键可擦除。</translation>
    </message>
    <message>
        <source>Paint Wang colours</source>
        <translation>涂绘 Wang 颜色</translation>
    </message>
    <message>
        <source>That is the open map itself. Save it instead, or export to another file.</source>
        <translation>这正是当前打开的地图。请改用保存，或导出到其他文件。</translation>
    </message>
    <message>
        <source>How fast the game scrolls this layer. View &gt; Preview parallax shows it.</source>
        <translation>游戏中此图层的滚动速度。可通过“视图 &gt; 预览视差”查看效果。</translation>
    </message>
    <message>
        <source>Draw from top to bottom</source>
        <translation>从上到下绘制</translation>
    </message>
    <message>
        <source>Objects that are lower on the map are drawn in front. Otherwise they are drawn in the order of the list.</source>
        <translation>在地图上越靠下的对象绘制得越靠前。否则按列表顺序绘制。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Pixels are the numbers that Tiled shows.</source>
        <translation>像素即 Tiled 中显示的数值。</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Follows the template %1, except in the bold rows.</source>
        <translation>除粗体行外，均沿用模板 %1。</translation>
    </message>
    <message>
        <source>Draw the path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>Place the point</source>
        <translation>放置点</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有关卡</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>&amp;Find objects…</source>
        <translation>查找对象(&amp;F)…</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>搜索对象</translation>
    </message>
    <message>
        <source>Search names, classes and properties</source>
        <translation>搜索名称、类和属性</translation>
    </message>
    <message>
        <source>This layer draws from top to bottom, so the order does not show. The Inspector&apos;s Layer tab changes that.</source>
        <translation>此图层从上到下绘制，因此看不出顺序的效果。可在检查器的“图层”选项卡中更改。</translation>
    </message>
    <message>
        <source>Raise to the &amp;top</source>
        <translation>置于顶层(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Raise object</source>
        <translation>上移对象(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower object</source>
        <translation>下移对象(&amp;L)</translation>
    </message>
    <message>
        <source>Lower to the &amp;bottom</source>
        <translation>置于底层(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Move to layer</source>
        <translation>移到图层(&amp;M)</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>Ctrl: one corner or edge</source>
        <translation>Ctrl：单个角或边</translation>
    </message>
    <message>
        <source>This map&apos;s tilesets have no Wang sets. Paint one with Art &gt; Edit tileset, or add a terrain layer.</source>
        <translation>此地图的图块集没有 Wang 集。请通过“美术 &gt; 编辑图块集”涂绘一个，或添加地形层。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; blocks.</source>
        <translation>图层“%1”会阻挡。</translation>
    </message>
    <message>
        <source>What has the property &quot;%1&quot; blocks.</source>
        <translation>带有属性“%1”的内容会阻挡。</translation>
    </message>
    <message>
        <source>Tiles with a collision shape block.</source>
        <translation>带有碰撞形状的图块会阻挡。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means: %2.</source>
        <translation>“%1”表示：%2。</translation>
    </message>
    <message>
        <source>This map suggests the rules shown on the canvas. %1</source>
        <translation>根据此地图推测的规则已显示在画布上。%1</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用这些规则</translation>
    </message>
    <message>
        <source>What &amp;blocks, starts and exits…</source>
        <translation>阻挡、起点和出口(&amp;B)…</translation>
    </message>
    <message>
        <source>Tiles for generated terrain</source>
        <translation>生成地形所用的图块</translation>
    </message>
    <message>
        <source>Single tiles</source>
        <translation>单个图块</translation>
    </message>
    <message>
        <source>Draw with</source>
        <translation>绘制方式</translation>
    </message>
    <message>
        <source>Like the floor</source>
        <translation>与地板相同</translation>
    </message>
    <message>
        <source>Like the wall</source>
        <translation>与墙壁相同</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>无图块</translation>
    </message>
    <message>
        <source>&amp;Tiles for generated terrain…</source>
        <translation>生成地形所用的图块(&amp;T)…</translation>
    </message>
    <message>
        <source>The recipe draws on the layer &quot;%1&quot;, with the map&apos;s own tiles.</source>
        <translation>配方使用地图自带的图块，在图层“%1”上绘制。</translation>
    </message>
    <message>
        <source>Choose other tiles…</source>
        <translation>选择其他图块…</translation>
    </message>
    <message>
        <source>The template could not be saved.</source>
        <translation>无法保存模板。</translation>
    </message>
    <message>
        <source>Tiled templates</source>
        <translation>Tiled 模板</translation>
    </message>
    <message>
        <source>&amp;Update the template from this object</source>
        <translation>用此对象更新模板(&amp;U)</translation>
    </message>
    <message>
        <source>Update template</source>
        <translation>更新模板</translation>
    </message>
    <message>
        <source>Reset to the t&amp;emplate</source>
        <translation>重置为模板(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Detach from the template</source>
        <translation>与模板分离(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Place a template…</source>
        <translation>放置模板(&amp;P)…</translation>
    </message>
    <message>
        <source>Place a template</source>
        <translation>放置模板</translation>
    </message>
    <message>
        <source>&amp;Save as a template…</source>
        <translation>保存为模板(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>保存为模板</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Shift-click: place and continue</source>
        <translation>Shift+单击：放置并继续</translation>
    </message>
    <message>
        <source>Select an object, and save it as a template.</source>
        <translation>请选择一个对象，并将其保存为模板。</translation>
    </message>
    <message>
        <source>Click one to place it.</source>
        <translation>单击一个模板以放置。</translation>
    </message>
    <message>
        <source>Preview paralla&amp;x</source>
        <translation>预览视差(&amp;X)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Starts and exits</source>
        <translation>起点和出口</translation>
    </message>
    <message>
        <source>What blocks, starts and exits</source>
        <translation>阻挡、起点和出口</translation>
    </message>
    <message>
        <source>These rules hold for every map in the folder. Saving writes them to %1.</source>
        <translation>这些规则适用于该文件夹中的所有地图。保存时会将其写入 %1。</translation>
    </message>
    <message>
        <source>Tiles with shapes</source>
        <translation>带形状的图块</translation>
    </message>
    <message>
        <source>Every tile that has a collision shape blocks.</source>
        <translation>所有带碰撞形状的图块都会阻挡。</translation>
    </message>
    <message>
        <source>Blocking properties</source>
        <translation>阻挡属性</translation>
    </message>
    <message>
        <source>Tiles, objects and layers with one of these properties block. Write NAME or NAME=VALUE, with commas between them.</source>
        <translation>带有其中任一属性的图块、对象和图层会阻挡。请写成“名称”或“名称=值”，并用半角逗号分隔。</translation>
    </message>
    <message>
        <source>Cells with no tile</source>
        <translation>无图块的格子</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>阻挡</translation>
    </message>
    <message>
        <source>Reach an exit from the start</source>
        <translation>从起点到达出口</translation>
    </message>
    <message>
        <source>Every area is connected, or has an exit</source>
        <translation>每个区域都连通或有出口</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>无特殊含义</translation>
    </message>
    <message>
        <source>Objects of this class or name are</source>
        <translation>具有此类或名称的对象视为</translation>
    </message>
    <message>
        <source>The tiles of this layer are</source>
        <translation>此图层的图块视为</translation>
    </message>
    <message>
        <source>Click here, then click on the canvas.</source>
        <translation>单击此处，再单击画布。</translation>
    </message>
    <message>
        <source>A list of these</source>
        <translation>此类型的列表</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Text of several lines</source>
        <translation>多行文本</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>添加项</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove item</source>
        <translation>移除项</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Remember this for the folder</source>
        <translation>为此文件夹记住这些设置</translation>
    </message>
    <message>
        <source>What the map&apos;s symbols mean</source>
        <translation>地图符号的含义</translation>
    </message>
    <message>
        <source>The legend could not be remembered.</source>
        <translation>无法记住图例。</translation>
    </message>
    <message>
        <source>Overrides an inherited value</source>
        <translation>覆盖了继承的值</translation>
    </message>
    <message>
        <source>The map has changed on disk, and the changes cannot be merged. %1</source>
        <translation>磁盘上的地图已更改，且这些更改无法合并。%1</translation>
    </message>
    <message>
        <source>Another program has changed the map&apos;s files, and its changes are merged in.</source>
        <translation>其他程序更改了此地图的文件，其更改已合并。</translation>
    </message>
    <message>
        <source>Save this as a Mapwright project? You can export Tiled maps from it.</source>
        <translation>要保存为 Mapwright 项目吗？之后可以从项目导出 Tiled 地图。</translation>
    </message>
    <message>
        <source>Save your work under another name?</source>
        <translation>要用其他名称保存你的工作吗？</translation>
    </message>
    <message>
        <source>The map has changed on disk, and the changes cannot be merged. Saving it would lose them.</source>
        <translation>磁盘上的地图已更改，且这些更改无法合并。保存地图会丢失这些更改。</translation>
    </message>
    <message>
        <source>Saved, with these warnings:</source>
        <translation>已保存，但有以下警告：</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>The Wang set that the recipe draws with has changed. Choose its tiles again in the Generate menu.</source>
        <translation>配方使用的 Wang 集已更改。请在“生成”菜单中重新选择图块。</translation>
    </message>
    <message>
        <source>No start is needed.</source>
        <translation>不需要起点。</translation>
    </message>
    <message>
        <source>X %1, Y %2</source>
        <translation>X %1，Y %2</translation>
    </message>
    <message>
        <source>files of this kind hold no theme</source>
        <translation>此类文件不含主题</translation>
    </message>
    <message>
        <source>the project has no definition with this uid</source>
        <translation>项目中没有此 uid 的定义</translation>
    </message>
    <message>
        <source>there are more layers than the limit of %1</source>
        <translation>图层数超过上限 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no image file, so its tiles cannot be shown</source>
        <translation>“%1”没有图像文件，因此无法显示其图块</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no tile %2, so it is left out</source>
        <translation>“%1”没有图块 %2，因此已将其略去</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the walls, so its rules are left out</source>
        <translation>“%1”的网格与墙壁的不同，因此已略去其规则</translation>
    </message>
    <message>
        <source>a project can have at most %1 layers with rules</source>
        <translation>一个项目最多只能有 %1 个带规则的图层</translation>
    </message>
    <message>
        <source>a theme has at most %1 rules and groups</source>
        <translation>一个主题最多只能有 %1 个规则和组</translation>
    </message>
    <message>
        <source>two rules have the same uid</source>
        <translation>两条规则的 uid 相同</translation>
    </message>
    <message>
        <source>an entity type cannot have this name</source>
        <translation>实体类型不能使用此名称</translation>
    </message>
    <message>
        <source>there are more entity types than the limit of %1</source>
        <translation>实体类型数超过上限 %1</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; refers to entities that are not in the export, so those references are empty</source>
        <translation>关卡“%1”引用了不在导出内容中的实体，因此这些引用为空</translation>
    </message>
    <message>
        <source>LDtk cannot rotate entities, so those of the type &quot;%1&quot; are upright</source>
        <translation>LDtk 无法旋转实体，因此“%1”类型的实体保持不旋转</translation>
    </message>
    <message>
        <source>the project has no such enum</source>
        <translation>项目中没有此枚举</translation>
    </message>
    <message>
        <source>Mapwright does not know this type of field</source>
        <translation>Mapwright 无法识别此字段类型</translation>
    </message>
    <message>
        <source>LDtk has no classes and no lists of lists, so the property &quot;%1&quot; is left out</source>
        <translation>LDtk 不支持类和嵌套列表，因此已略去属性“%1”</translation>
    </message>
    <message>
        <source>LDtk has one type for each field, so the values of &quot;%1&quot; that have another are left out</source>
        <translation>LDtk 的每个字段只有一种类型，因此已略去“%1”中其他类型的值</translation>
    </message>
    <message>
        <source>there is no terrain &quot;%1&quot;; there are %2</source>
        <translation>没有地形“%1”；现有：%2</translation>
    </message>
    <message>
        <source>there is no IntGrid value &quot;%1&quot;; there are %2</source>
        <translation>没有 IntGrid 值“%1”；现有：%2</translation>
    </message>
    <message>
        <source>%1×%2 numbers</source>
        <translation>%1×%2 个数字</translation>
    </message>
    <message>
        <source>cell %1,%2 is not a whole number from 0</source>
        <translation>格子 %1,%2 不是大于等于 0 的整数</translation>
    </message>
    <message>
        <source>the layer has no value %1, so such cells are read as empty</source>
        <translation>图层没有值 %1，因此这些格子按空格子读取</translation>
    </message>
    <message>
        <source>LDtk has no image layers, so &quot;%1&quot; is left out</source>
        <translation>LDtk 没有图像图层，因此已略去“%1”</translation>
    </message>
    <message>
        <source>LDtk&apos;s layers have no tint, blend mode or properties, so those of &quot;%1&quot; are left out</source>
        <translation>LDtk 的图层没有色调、混合模式和属性，因此已略去“%1”的这些设置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the level and was changed, so it is hidden, and a new layer has its tiles</source>
        <translation>“%1”的网格与关卡的不同且已被改动，因此将其隐藏，其图块放在新图层中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the level, so it is resized at its right and bottom</source>
        <translation>“%1”的网格与关卡的不同，因此在其右侧和底部调整大小</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no value for some terrains, so they are in an IntGrid of their own</source>
        <translation>“%1”中没有某些地形对应的值，因此这些地形放在单独的 IntGrid 中</translation>
    </message>
    <message>
        <source>LDtk cannot scale or tilt tiles, so such tile objects of &quot;%1&quot; are left out</source>
        <translation>LDtk 无法缩放或倾斜图块，因此已略去“%1”中的此类图块对象</translation>
    </message>
    <message>
        <source>LDtk&apos;s tiles are square, so those of &quot;%1&quot; are left out</source>
        <translation>LDtk 的图块是正方形，因此已略去“%1”的图块</translation>
    </message>
    <message>
        <source>the tiles of &quot;%1&quot; that are outside the level are left out</source>
        <translation>已略去“%1”中位于关卡之外的图块</translation>
    </message>
    <message>
        <source>some tiles of &quot;%1&quot; are off the grid. Loaders draw them there, but LDtk&apos;s editor moves them onto it</source>
        <translation>“%1”的部分图块未对齐网格。加载器会按原位绘制，但 LDtk 编辑器会将其移到网格上</translation>
    </message>
    <message>
        <source>LDtk has no polygons, lines or texts, so those of &quot;%1&quot; are left out</source>
        <translation>LDtk 没有多边形、线条和文本，因此已略去“%1”中的这些对象</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 项目</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; would have %2×%3 cells in the level &quot;%4&quot;, and the limit is %5</source>
        <translation>图层“%1”在关卡“%4”中将有 %2×%3 格，而上限为 %5</translation>
    </message>
    <message>
        <source>this field has no definition, so it is left out</source>
        <translation>此字段没有定义，因此已将其略去</translation>
    </message>
    <message>
        <source>a background image that is scaled or cropped is not shown, but an export to LDtk keeps it</source>
        <translation>经过缩放或裁剪的背景图像不会显示，但导出到 LDtk 时会保留</translation>
    </message>
    <message>
        <source>tiles that are off the grid are moved onto it, as in LDtk&apos;s editor</source>
        <translation>未对齐网格的图块已移到网格上，与 LDtk 编辑器的做法相同</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the level, so it is not edited or checked here. An export to LDtk keeps it as it is</source>
        <translation>“%1”的网格与关卡的不同，因此不在此处编辑或检查。导出到 LDtk 时会原样保留</translation>
    </message>
    <message>
        <source>some stored tiles of &quot;%1&quot; are not those that its rules place in LDtk 1.5. The rules&apos; tiles replace them</source>
        <translation>“%1”中存储的部分图块与其规则在 LDtk 1.5 中放置的不同，已替换为规则的图块</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not block, because it is below &quot;%2&quot;. Move it up if it should</source>
        <translation>“%1”位于“%2”之下，因此不会阻挡。如需阻挡，请将其上移</translation>
    </message>
    <message>
        <source>this is not an LDtk project: it has no jsonVersion or no defs</source>
        <translation>这不是 LDtk 项目：缺少 jsonVersion 或 defs</translation>
    </message>
    <message>
        <source>it is from LDtk %1, and Mapwright reads 0.9 to 1.5; save it with one of those</source>
        <translation>它来自 LDtk %1，而 Mapwright 可读取 0.9 至 1.5；请用其中一个版本保存</translation>
    </message>
    <message>
        <source>the project has no auto-layer rules</source>
        <translation>项目中没有自动图层规则</translation>
    </message>
    <message>
        <source>LDtk has only square cells on an orthogonal grid, and the level &quot;%1&quot; has others</source>
        <translation>LDtk 只支持正交网格上的正方形格子，而关卡“%1”的格子并非如此</translation>
    </message>
    <message>
        <source>LDtk has no place for the movement settings of &quot;%1&quot;, so a check of the export uses the defaults</source>
        <translation>LDtk 无法保存“%1”的移动设置，因此检查导出结果时会使用默认值</translation>
    </message>
    <message>
        <source>a square of numbers with an odd size</source>
        <translation>边长为奇数的数字方阵</translation>
    </message>
    <message>
        <source>LDtk needs one sheet for each tileset, so the tiles of &quot;%1&quot; that have none are left out</source>
        <translation>LDtk 要求每个图块集有一张图集，因此已略去“%1”中没有图集的图块</translation>
    </message>
    <message>
        <source>LDtk has no animations, so the tiles of &quot;%1&quot; stand still</source>
        <translation>LDtk 没有动画，因此“%1”的图块保持静止</translation>
    </message>
    <message>
        <source>a width and a height above 0</source>
        <translation>大于 0 的宽度和高度</translation>
    </message>
    <message>
        <source>a prop cannot have a role</source>
        <translation>景物不能设置作用</translation>
    </message>
    <message>
        <source>theme &quot;%1&quot;: two rules have the id %2; the second now has %3</source>
        <translation>主题“%1”：两条规则的 ID 都是 %2；第二条已改为 %3</translation>
    </message>
    <message>
        <source>x, y, &quot;is&quot; or &quot;not&quot;, and a terrain</source>
        <translation>x、y、&quot;is&quot; 或 &quot;not&quot;，以及一种地形</translation>
    </message>
    <message>
        <source>a tile, or a tile with x and y</source>
        <translation>一个图块，或带 x 和 y 的图块</translation>
    </message>
    <message>
        <source>the rules stack their tiles on more layers than the limit of %1</source>
        <translation>规则堆叠图块所用的图层数超过上限 %1</translation>
    </message>
    <message>
        <source>A prefab holds only terrain, entities, props and one layer of tiles.</source>
        <translation>预制件只能包含地形、实体、景物和一层图块。</translation>
    </message>
    <message>
        <source>A sprite can have several tiles only if their sheet is an image file.</source>
        <translation>只有图集是图像文件时，精灵图才能由多个图块组成。</translation>
    </message>
    <message>
        <source>A theme has at most %1 rules and groups.</source>
        <translation>一个主题最多只能有 %1 个规则和组。</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>我的规则</translation>
    </message>
    <message>
        <source>Each group of terrains needs a name of its own.</source>
        <translation>每个地形组都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>A rule of &quot;%1&quot; still uses this group of terrains.</source>
        <translation>“%1”中仍有规则在使用此地形组。</translation>
    </message>
    <message>
        <source>Rules follow terrain, and this level has none.</source>
        <translation>规则依据地形运行，而此关卡没有地形。</translation>
    </message>
    <message>
        <source>A pattern has at most %1×%1 cells. Select a smaller spot.</source>
        <translation>图案最大为 %1×%1 格。请选择更小的范围。</translation>
    </message>
    <message>
        <source>There is no hand-placed tile there. Stamp some from the Tiles panel first.</source>
        <translation>那里没有手动放置的图块。请先从“图块”面板选取图块并用图章放置。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 (group)</source>
        <translation>%1（组）</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非%1</translation>
    </message>
    <message>
        <source>Any cell</source>
        <translation>任意格子</translation>
    </message>
    <message>
        <source>%1 above</source>
        <translation>上方：%1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>右侧：%1</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>下方：%1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>左侧：%1</translation>
    </message>
    <message>
        <source>Larger box</source>
        <translation>加大九宫格</translation>
    </message>
    <message>
        <source>Half box, mirrored</source>
        <translation>半个九宫格（镜像）</translation>
    </message>
    <message>
        <source>Use art from a project</source>
        <translation>使用项目中的美术</translation>
    </message>
    <message>
        <source>Images, Tiled tilesets and LDtk projects</source>
        <translation>图像、Tiled 图块集和 LDtk 项目</translation>
    </message>
    <message>
        <source>New prop</source>
        <translation>新建景物</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>景物</translation>
    </message>
    <message>
        <source>Add prop</source>
        <translation>添加景物</translation>
    </message>
    <message>
        <source>Click to place it, or scatter it with a step. The legend says which cells it covers and whether it blocks.</source>
        <translation>单击即可放置，也可用步骤散布。它占据哪些格子、是否阻挡，由图例决定。</translation>
    </message>
    <message>
        <source>Make a &amp;prop of the picked tiles…</source>
        <translation>用所选图块制作景物(&amp;P)…</translation>
    </message>
    <message>
        <source>A missing mask takes the flipped tiles of another, so a sheet needs only one side.</source>
        <translation>缺少的掩码会使用另一掩码翻转后的图块，因此图集只需画出一侧。</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror top to bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Flip these tiles horizontally</source>
        <translation>水平翻转这些图块</translation>
    </message>
    <message>
        <source>Flip these tiles vertically</source>
        <translation>垂直翻转这些图块</translation>
    </message>
    <message>
        <source>Rotate these tiles</source>
        <translation>旋转这些图块</translation>
    </message>
    <message>
        <source>Mask %1 is drawn with flipped tiles.</source>
        <translation>掩码 %1 用翻转的图块绘制。</translation>
    </message>
    <message>
        <source>Only rules draw it.</source>
        <translation>仅由规则绘制。</translation>
    </message>
    <message>
        <source>Scenery, which need not be reachable and may hang on a wall</source>
        <translation>布景用的物体，不要求可到达，也可挂在墙上</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>阻挡</translation>
    </message>
    <message>
        <source>Its cells cannot be walked on.</source>
        <translation>它所在的格子不可行走。</translation>
    </message>
    <message>
        <source>The width and height that a new one covers. A taller sprite rises above them.</source>
        <translation>新放置的景物所占的宽度和高度。更高的精灵图会向上超出这些格子。</translation>
    </message>
    <message>
        <source>Add what the preset needs</source>
        <translation>添加预设所需的内容</translation>
    </message>
    <message>
        <source>Ctrl+R: repeat everywhere</source>
        <translation>Ctrl+R：在各处重复</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>景物</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Words with commas between them. A scatter step can keep to the rooms with a tag, or avoid them.</source>
        <translation>以半角逗号分隔的词。散布步骤可以只用带某个标签的房间，或避开它们。</translation>
    </message>
    <message>
        <source>Make a rule from an example</source>
        <translation>根据样例创建规则</translation>
    </message>
    <message>
        <source>The tiles are now sprinkled over this terrain. Art &gt; Rules has their chance.</source>
        <translation>这些图块现已零星分布在此地形上。可在“美术 &gt; 规则”中调整概率。</translation>
    </message>
    <message>
        <source>The tiles are now repeated wherever the terrain is alike. Art &gt; Rules has the pattern.</source>
        <translation>这些图块现已在地形相同的各处重复。可在“美术 &gt; 规则”中调整图案。</translation>
    </message>
    <message>
        <source>First select tiles that you have stamped, or point at them.</source>
        <translation>请先选中用图章放置的图块，或将指针移到其上。</translation>
    </message>
    <message>
        <source>Repeat stamped tiles e&amp;verywhere</source>
        <translation>在各处重复已放置的图块(&amp;V)</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>新建规则</translation>
    </message>
    <message>
        <source>New group of rules…</source>
        <translation>新建规则组…</translation>
    </message>
    <message>
        <source>New group of rules</source>
        <translation>新建规则组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Add group of rules</source>
        <translation>添加规则组</translation>
    </message>
    <message>
        <source>New layer of rules…</source>
        <translation>新建规则图层…</translation>
    </message>
    <message>
        <source>New layer of rules</source>
        <translation>新建规则图层</translation>
    </message>
    <message>
        <source>Add layer of rules</source>
        <translation>添加规则图层</translation>
    </message>
    <message>
        <source>Duplicate rule</source>
        <translation>复制规则</translation>
    </message>
    <message>
        <source>Move rules up</source>
        <translation>上移规则</translation>
    </message>
    <message>
        <source>Move rules down</source>
        <translation>下移规则</translation>
    </message>
    <message>
        <source>Delete rules</source>
        <translation>删除规则</translation>
    </message>
    <message>
        <source>Groups of terrains…</source>
        <translation>地形组…</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>规则(&amp;U)</translation>
    </message>
    <message>
        <source>Edit rules</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Edit pattern</source>
        <translation>编辑图案</translation>
    </message>
    <message>
        <source>Anything but %1</source>
        <translation>不能是%1</translation>
    </message>
    <message>
        <source>Must be %1</source>
        <translation>必须是%1</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Where the terrain looks like this</source>
        <translation>当地形如下时</translation>
    </message>
    <message>
        <source>Click: must be, must not be, any</source>
        <translation>单击：必须是、不能是、任意</translation>
    </message>
    <message>
        <source>What a click puts into the pattern</source>
        <translation>单击时放入图案的内容</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>How many cells are shown</source>
        <translation>显示多少格</translation>
    </message>
    <message>
        <source>%1 X</source>
        <translation>%1 X</translation>
    </message>
    <message>
        <source>%1 Y</source>
        <translation>%1 Y</translation>
    </message>
    <message>
        <source>Only in patches</source>
        <translation>仅限斑块内</translation>
    </message>
    <message>
        <source>Smooth noise picks the cells, so they lie together.</source>
        <translation>由平滑噪声挑选格子，使其连成片。</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>斑块大小</translation>
    </message>
    <message>
        <source>Roughly, in cells</source>
        <translation>大致的格数</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Roughly how much of the level the patches cover</source>
        <translation>斑块大约覆盖关卡的多大比例</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>How ragged the edges are: the octaves of the noise</source>
        <translation>边缘的参差程度：噪声的倍频数</translation>
    </message>
    <message>
        <source>Patch seed</source>
        <translation>斑块种子</translation>
    </message>
    <message>
        <source>Another number gives other patches.</source>
        <translation>换一个数字会得到不同的斑块。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>How many of the matching cells get tiles</source>
        <translation>匹配的格子中有多大比例会放置图块</translation>
    </message>
    <message>
        <source>Stop on match</source>
        <translation>匹配后停止</translation>
    </message>
    <message>
        <source>The rules below it in this layer skip the cell. Otherwise their tiles go under this rule&apos;s.</source>
        <translation>此图层中排在其后的规则会跳过该格。否则它们的图块会放在此规则的图块之下。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Tries only every so many columns and rows. LDtk calls this the modulo.</source>
        <translation>每若干列、若干行才尝试一次。LDtk 称之为 modulo。</translation>
    </message>
    <message>
        <source>Starting at</source>
        <translation>起始位置</translation>
    </message>
    <message>
        <source>The first column and row that are tried</source>
        <translation>最先尝试的列和行</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>交错</translation>
    </message>
    <message>
        <source>Shifts every other row or column by one cell, like bricks.</source>
        <translation>每隔一行或一列错开一格，如同砌砖。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Each match is shifted by a random number of pixels in this range.</source>
        <translation>每处匹配都会在此范围内随机偏移若干像素。</translation>
    </message>
    <message>
        <source>Jitter from</source>
        <translation>抖动下限</translation>
    </message>
    <message>
        <source>Jitter to</source>
        <translation>抖动上限</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Never matches</source>
        <translation>从不匹配</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>关卡之外</translation>
    </message>
    <message>
        <source>What the cells beyond the level&apos;s edge count as</source>
        <translation>关卡边缘之外的格子视为什么</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>Needs all of them</source>
        <translation>须全部满足</translation>
    </message>
    <message>
        <source>Click your own tiles: repeat them</source>
        <translation>单击自己放的图块：重复它们</translation>
    </message>
    <message>
        <source>Drag: repeat with these surroundings</source>
        <translation>拖动：按这片周边地形重复</translation>
    </message>
    <message>
        <source>Click other tiles: show their rule</source>
        <translation>单击其他图块：显示其规则</translation>
    </message>
    <message>
        <source>No rule has placed a tile here. Stamp tiles here first to make one.</source>
        <translation>没有规则在此放置图块。要创建规则，请先在此用图章放置图块。</translation>
    </message>
    <message>
        <source>Click to repeat this wherever the terrain is alike</source>
        <translation>单击可在地形相同的各处重复</translation>
    </message>
    <message>
        <source>Rule tool</source>
        <translation>规则工具</translation>
    </message>
    <message>
        <source>%1 (by biome)</source>
        <translation>%1（按生物群系）</translation>
    </message>
    <message>
        <source>%1 (this level)</source>
        <translation>%1（此关卡）</translation>
    </message>
    <message>
        <source>Switch rules on or off</source>
        <translation>启用或停用规则</translation>
    </message>
    <message>
        <source>A rule places tiles wherever the terrain looks a certain way.</source>
        <translation>规则会在地形符合某种图案的各处放置图块。</translation>
    </message>
    <message>
        <source>Stamp a few tiles where you want them, and click them with the rule tool: they are repeated all over the level. Click any other tile with that tool to see the rule that put it there.</source>
        <translation>用图章在想要的位置放几个图块，再用规则工具单击它们，它们就会在整个关卡中重复。用该工具单击其他图块，可查看放置它的规则。</translation>
    </message>
    <message>
        <source>Keep a block together</source>
        <translation>保持图块组完整</translation>
    </message>
    <message>
        <source>Tiles of the rule</source>
        <translation>规则的图块</translation>
    </message>
    <message>
        <source>Tiles that you drag over are placed together, like a tree. Otherwise each is a choice of its own.</source>
        <translation>拖动选中的图块会一起放置，比如一棵树。否则每个图块各为一个候选项。</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>移除此候选项</translation>
    </message>
    <message>
        <source>Remove tiles from a rule</source>
        <translation>从规则中移除图块</translation>
    </message>
    <message>
        <source>Flip this choice horizontally</source>
        <translation>水平翻转此候选项</translation>
    </message>
    <message>
        <source>Flip this choice vertically</source>
        <translation>垂直翻转此候选项</translation>
    </message>
    <message>
        <source>Rotate this choice</source>
        <translation>旋转此候选项</translation>
    </message>
    <message>
        <source>Place one of these</source>
        <translation>放置其中之一</translation>
    </message>
    <message>
        <source>Choose tiles for a rule</source>
        <translation>为规则选择图块</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>候选项 %1</translation>
    </message>
    <message>
        <source>New choice</source>
        <translation>新建候选项</translation>
    </message>
    <message>
        <source>Pick tiles in the sheet to replace this choice.</source>
        <translation>在图集中选取图块以替换此候选项。</translation>
    </message>
    <message>
        <source>Pick tiles in the sheet to add a choice.</source>
        <translation>在图集中选取图块以添加候选项。</translation>
    </message>
    <message>
        <source>Groups of terrains</source>
        <translation>地形组</translation>
    </message>
    <message>
        <source>New group of terrains</source>
        <translation>新建地形组</translation>
    </message>
    <message>
        <source>Delete this group</source>
        <translation>删除此组</translation>
    </message>
    <message>
        <source>A pattern can ask for any terrain of a group. With patches, rules can draw moss or rubble with proper edges.</source>
        <translation>图案可以匹配组中的任一地形。配合斑块，规则可以画出边缘完整的苔藓或碎石。</translation>
    </message>
    <message>
        <source>Delete group of terrains</source>
        <translation>删除地形组</translation>
    </message>
    <message>
        <source>Add group of terrains</source>
        <translation>添加地形组</translation>
    </message>
    <message>
        <source>Rename group of terrains</source>
        <translation>重命名地形组</translation>
    </message>
    <message>
        <source>or drop a project, a Tiled map, an LDtk project or a preset on this window</source>
        <translation>或将项目、Tiled 地图、LDtk 项目或预设拖放到此窗口</translation>
    </message>
    <message>
        <source>LDtk does not say what blocks. These values are assumed to block, which the legend can change: %1</source>
        <translation>LDtk 未说明哪些值会阻挡。以下值被视为阻挡，可在图例中更改：%1</translation>
    </message>
    <message>
        <source>in LDtk all levels share the order and the opacity of a layer, so &quot;%1&quot; keeps those that it had</source>
        <translation>在 LDtk 中，所有关卡共用图层的顺序和不透明度，因此“%1”保持原样</translation>
    </message>
    <message>
        <source>LDtk cannot run some rules of the group &quot;%1&quot;, so their tiles are written as finished tiles. In LDtk, rules cannot rotate, and take their tiles from one sheet as they lie there</source>
        <translation>LDtk 无法运行“%1”组中的部分规则，因此其图块将作为成品图块写入。在 LDtk 中，规则不能旋转，且只能按原有排列从一张图集中取图块</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; has grown, and now overlaps another in the world</source>
        <translation>关卡“%1”已变大，现在与世界中的另一个关卡重叠</translation>
    </message>
    <message>
        <source>Also matches the mirrored or rotated pattern, and flips the tiles with it.</source>
        <translation>同时匹配镜像或旋转后的图案，并随之翻转图块。</translation>
    </message>
    <message>
        <source>A player who uses up %1 here can end up with no way to the exit.</source>
        <translation>玩家若在此用掉%1，可能会无路通往出口。</translation>
    </message>
    <message>
        <source>A player who steps on %1 can end up with no way to the exit.</source>
        <translation>玩家若踩上%1，可能会无路通往出口。</translation>
    </message>
    <message>
        <source>The world has no start.</source>
        <translation>世界没有起点。</translation>
    </message>
    <message>
        <source>The world has no exit.</source>
        <translation>世界没有出口。</translation>
    </message>
    <message>
        <source>These stairs are not linked to anything.</source>
        <translation>此楼梯未链接到任何地方。</translation>
    </message>
    <message>
        <source>%1 has no lever.</source>
        <translation>%1没有对应的拉杆。</translation>
    </message>
    <message>
        <source>%1 has no key anywhere in the world.</source>
        <translation>世界中没有%1的钥匙。</translation>
    </message>
    <message>
        <source>%1 is never opened, because there are too few keys.</source>
        <translation>钥匙太少，%1永远无法打开。</translation>
    </message>
    <message>
        <source>%1 cannot be reached in any order of using the keys and levers.</source>
        <translation>无论以何种顺序使用钥匙和拉杆，都无法到达%1。</translation>
    </message>
    <message>
        <source>The world is not proven.</source>
        <translation>世界未经证实。</translation>
    </message>
    <message>
        <source>The level is not proven.</source>
        <translation>关卡未经证实。</translation>
    </message>
    <message>
        <source>The level has no errors.</source>
        <translation>关卡没有错误。</translation>
    </message>
    <message>
        <source>The level has errors.</source>
        <translation>关卡有错误。</translation>
    </message>
    <message>
        <source>The world is playable.</source>
        <translation>世界可通关。</translation>
    </message>
    <message>
        <source>The world is connected.</source>
        <translation>世界各处连通。</translation>
    </message>
    <message>
        <source>The world is not connected.</source>
        <translation>世界有不连通之处。</translation>
    </message>
    <message>
        <source>The world cannot be finished.</source>
        <translation>世界无法通关。</translation>
    </message>
    <message>
        <source>The world can be finished, but the player can get stuck.</source>
        <translation>世界可以通关，但玩家可能会卡关。</translation>
    </message>
    <message>
        <source>The world can be finished, but has errors.</source>
        <translation>世界可以通关，但有错误。</translation>
    </message>
    <message>
        <source>%1 can be bypassed: the player gets to both its sides without opening it.</source>
        <translation>%1可以绕过：玩家不打开它也能到达两侧。</translation>
    </message>
    <message>
        <source>%1 is never needed: nothing in the game asks for it.</source>
        <translation>%1始终用不上：游戏中没有任何东西需要它。</translation>
    </message>
    <message>
        <source>The other end of this link, in &quot;%1&quot;, is missing or has no room for the character.</source>
        <translation>此链接在“%1”中的另一端缺失，或容不下角色。</translation>
    </message>
    <message>
        <source>This link leads to a level that is not in the world.</source>
        <translation>此链接通往一个不在世界中的关卡。</translation>
    </message>
    <message>
        <source>The entity from which a link leads to &quot;%1&quot; is missing.</source>
        <translation>通往“%1”的链接缺少作为起始端的实体。</translation>
    </message>
    <message>
        <source>A second link leads from here, to &quot;%1&quot;. Only the first can be taken.</source>
        <translation>此处还有第二条链接，通往“%1”。只有第一条能走。</translation>
    </message>
    <message>
        <source>No link and no open edge leads from the world&apos;s start into this level.</source>
        <translation>没有链接或敞开的边缘能从世界的起点通到此关卡。</translation>
    </message>
    <message>
        <source>the cells of &quot;%1&quot; that have no terrain block, so they get the value of the wall in LDtk</source>
        <translation>“%1”中没有地形的格子会阻挡通行，因此在 LDtk 中取墙壁的值</translation>
    </message>
    <message>
        <source>an export to LDtk will have these levels as finished tiles, without their rules; to keep those, open the project instead</source>
        <translation>导出到 LDtk 时，这些关卡将是不带规则的成品图块；要保留规则，请改为打开该项目</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are in different worlds in LDtk, so they do not touch there</source>
        <translation>“%1”和“%2”在 LDtk 中属于不同的世界，因此在那里互不相接</translation>
    </message>
    <message>
        <source>the levels no longer lie in a line with gaps between them, so LDtk&apos;s linear layout becomes a free one</source>
        <translation>关卡不再留有间隔地排成一线，因此 LDtk 的线性布局改为自由布局</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; would lie more than %2 pixels from the world&apos;s origin</source>
        <translation>关卡“%1”与世界原点的距离将超过 %2 像素</translation>
    </message>
    <message>
        <source>a link or a reference leads to one of two levels that have the same id and name; it now leads to the first &quot;%1&quot;</source>
        <translation>有链接或引用指向 id 和名称都相同的两个关卡之一；现在它指向第一个“%1”</translation>
    </message>
    <message>
        <source>a preset needs at least one level</source>
        <translation>预设至少需要一个关卡</translation>
    </message>
    <message>
        <source>exactly one of object, name, cell and side</source>
        <translation>object、name、cell 和 side 中的恰好一个</translation>
    </message>
    <message>
        <source>the map %1 is missing, so it is left out</source>
        <translation>地图 %1 缺失，因此已将其略去</translation>
    </message>
    <message>
        <source>%1 is in the world twice, and only its first place is kept</source>
        <translation>%1 在世界中出现两次，只保留第一个位置</translation>
    </message>
    <message>
        <source>two groups in parentheses, for the column and the row</source>
        <translation>两个用圆括号括起的分组，分别表示列和行</translation>
    </message>
    <message>
        <source>the name %1 gives no place within %2 pixels of the origin</source>
        <translation>名称 %1 给出的位置不在距原点 %2 像素以内</translation>
    </message>
    <message>
        <source>no map in the world&apos;s folder has such a name</source>
        <translation>世界所在的文件夹中没有这种名称的地图</translation>
    </message>
    <message>
        <source>a number other than 0</source>
        <translation>不为 0 的数</translation>
    </message>
    <message>
        <source>the world has more maps than the limit of %1</source>
        <translation>世界中的地图数超过了上限 %1</translation>
    </message>
    <message>
        <source>this is not a Tiled world: it has no maps and no patterns</source>
        <translation>这不是 Tiled 世界：其中没有 maps 也没有 patterns</translation>
    </message>
    <message>
        <source>the world has no map</source>
        <translation>世界中没有地图</translation>
    </message>
    <message>
        <source>a world&apos;s own properties are not kept</source>
        <translation>不保留世界自身的属性</translation>
    </message>
    <message>
        <source>Tiled world, with a TMX for each level</source>
        <translation>Tiled 世界，每个关卡一个 TMX</translation>
    </message>
    <message>
        <source>a link leads to &quot;%1&quot;, which is not in the world</source>
        <translation>有链接通往“%1”，但它不在世界中</translation>
    </message>
    <message>
        <source>one end of a link is missing in the level &quot;%1&quot;, so the link is left out</source>
        <translation>链接在关卡“%1”中的一端缺失，因此已略去该链接</translation>
    </message>
    <message>
        <source>No passage can reach the neighbour&apos;s opening here without cutting paint or locks, or joining two rooms.</source>
        <translation>若不穿过手绘或锁定的格子，也不连通两个房间，通道就无法到达相邻关卡在此处的开口。</translation>
    </message>
    <message>
        <source>The way to the neighbour begins behind a locked door, because no passage can lead around the rooms there.</source>
        <translation>通往相邻关卡的路始于上锁的门之后，因为没有通道能绕过那里的房间。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Which of the project&apos;s prefabs this step uses.</source>
        <translation>此步骤使用项目中的哪些预制件。</translation>
    </message>
    <message>
        <source>a Graphviz graph of up to %1 rooms</source>
        <translation>最多含 %1 个房间的 Graphviz 图</translation>
    </message>
    <message>
        <source>names with commas between them, !name to leave one out, or empty for all</source>
        <translation>以逗号分隔的名称（!名称 表示排除，留空表示全部）</translation>
    </message>
    <message>
        <source>Passages join the level to its neighbours</source>
        <translation>通道将关卡与相邻关卡连接起来</translation>
    </message>
    <message>
        <source>The selection is left as it was, because a graph is laid out as a whole. Lock the rooms that you want to keep, and take a new seed.</source>
        <translation>房间图是整体布局的，因此选区保持原样。请锁定要保留的房间，再换一个种子。</translation>
    </message>
    <message>
        <source>the comment is not closed</source>
        <translation>注释未闭合</translation>
    </message>
    <message>
        <source>the quotation mark is not closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>the &lt; is not closed</source>
        <translation>&lt; 未闭合</translation>
    </message>
    <message>
        <source>there is more text after the end of the graph</source>
        <translation>图结束后还有多余的文本</translation>
    </message>
    <message>
        <source>expected %1, but the text ends</source>
        <translation>应为%1，但文本已结束</translation>
    </message>
    <message>
        <source>expected %1, not &quot;%2&quot;</source>
        <translation>应为%1，而不是“%2”</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>subgraphs are nested more than %1 deep</source>
        <translation>子图嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a graph joins rooms with --, and a digraph with -&gt;</source>
        <translation>graph 用 -- 连接房间，digraph 用 -&gt;</translation>
    </message>
    <message>
        <source>a room needs a name</source>
        <translation>房间需要名称</translation>
    </message>
    <message>
        <source>a graph can have at most %1 rooms</source>
        <translation>房间图最多可有 %1 个房间</translation>
    </message>
    <message>
        <source>role must be start or exit, not &quot;%1&quot;. Use tag for other kinds of room.</source>
        <translation>role 必须是 start 或 exit，而不是“%1”。其他种类的房间请用 tag。</translation>
    </message>
    <message>
        <source>size must be like &quot;9x7&quot;, with sides from %1 to %2, not &quot;%3&quot;</source>
        <translation>size 必须形如 &quot;9x7&quot;，边长介于 %1 和 %2 之间，而不是“%3”</translation>
    </message>
    <message>
        <source>The room %1 is connected to itself.</source>
        <translation>房间 %1 连接到了自身。</translation>
    </message>
    <message>
        <source>The connections between %1 cannot be laid out without a crossing. Remove one of them.</source>
        <translation>%1 之间的连接无法在不交叉的情况下布局。请移除其中一条。</translation>
    </message>
    <message>
        <source>These rooms are not connected to the others: %1.</source>
        <translation>这些房间未与其他房间连通：%1。</translation>
    </message>
    <message>
        <source>Only one room can be the start, but these are: %1.</source>
        <translation>只能有一个房间是起点，但这些房间都是：%1。</translation>
    </message>
    <message>
        <source>The room %1 asks for the entity type &quot;%2&quot;, which the project does not have.</source>
        <translation>房间 %1 需要实体类型“%2”，但项目中没有。</translation>
    </message>
    <message>
        <source>The room %1 asks for the prefab &quot;%2&quot;, which is missing or empty.</source>
        <translation>房间 %1 需要预制件“%2”，但它缺失或为空。</translation>
    </message>
    <message>
        <source>Locks or one-way connections keep the player from these rooms: %1.</source>
        <translation>锁或单向连接使玩家无法进入这些房间：%1。</translation>
    </message>
    <message>
        <source>The route cannot be walked.</source>
        <translation>此路线走不通。</translation>
    </message>
    <message>
        <source>The level mixes too many terrains that need items.</source>
        <translation>关卡中混用了太多需要道具的地形。</translation>
    </message>
    <message>
        <source>A lever opens this.</source>
        <translation>需用拉杆打开。</translation>
    </message>
    <message>
        <source>Closed to a player who has: %1</source>
        <translation>持有以下道具时无法通过：%1</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>需要：%1</translation>
    </message>
    <message>
        <source>The project has no prefab &quot;%1&quot;. It has: %2</source>
        <translation>项目中没有预制件“%1”。现有：%2</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>世界(&amp;W)</translation>
    </message>
    <message>
        <source>New world</source>
        <translation>新世界</translation>
    </message>
    <message>
        <source>Stopped generating the other levels.</source>
        <translation>已停止生成其他关卡。</translation>
    </message>
    <message>
        <source>New seeds for all levels</source>
        <translation>为所有关卡换新种子</translation>
    </message>
    <message>
        <source>The reference leads to no object.</source>
        <translation>此引用未指向任何对象。</translation>
    </message>
    <message>
        <source>Click the object to refer to, in this level or another</source>
        <translation>单击要引用的对象，可在本关卡或其他关卡中</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>The route to the exit does not pass through this level.</source>
        <translation>通往出口的路线不经过此关卡。</translation>
    </message>
    <message>
        <source>One route to the exit. A shorter one may exist.</source>
        <translation>通往出口的一条路线。可能还有更短的。</translation>
    </message>
    <message>
        <source>An object with the property &quot;%1&quot; leads to the map that it names.</source>
        <translation>带有属性“%1”的对象通往该属性所指的地图。</translation>
    </message>
    <message>
        <source>Play the &amp;route to the exit</source>
        <translation>播放通往出口的路线(&amp;R)</translation>
    </message>
    <message>
        <source>Show how the player gets &amp;stuck</source>
        <translation>演示玩家如何卡关(&amp;S)</translation>
    </message>
    <message>
        <source>Stuck: no way leads to the exit now</source>
        <translation>卡关：现在已无路通往出口</translation>
    </message>
    <message>
        <source>Order of play</source>
        <translation>游玩顺序</translation>
    </message>
    <message>
        <source>There are too many items and locks to put them in order.</source>
        <translation>道具和锁太多，无法排出顺序。</translation>
    </message>
    <message>
        <source>The order appears once the player can get from a start into this level.</source>
        <translation>玩家能从起点进入此关卡后，就会显示顺序。</translation>
    </message>
    <message>
        <source>This is as far as the player gets. No exit is reached.</source>
        <translation>玩家最远只能到这里，无法到达任何出口。</translation>
    </message>
    <message>
        <source>Nothing is locked. Keys, doors, levers and other items appear here.</source>
        <translation>没有上锁的东西。钥匙、门、拉杆和其他道具会显示在这里。</translation>
    </message>
    <message>
        <source>An arrow means &quot;must come first&quot;. A dashed arrow is one of several choices. A dotted box is optional.</source>
        <translation>箭头表示“必须先完成”。虚线箭头是多个选择之一。点线框中的事不做也能通关。</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在回放</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where in a dungeon it may lie. A farthest room is deeper than all others, and holds the exit. For any other rule, set a minimum to have it on every seed.</source>
        <translation>它在地牢中可处的位置。最远的房间比其他房间都深，出口就在其中。若用其他规则，请设置最少数量，使每个种子都有它。</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>Next to the start</source>
        <translation>紧邻起点</translation>
    </message>
    <message>
        <source>Farthest from the start</source>
        <translation>离起点最远</translation>
    </message>
    <message>
        <source>At certain depths</source>
        <translation>特定深度</translation>
    </message>
    <message>
        <source>A room&apos;s depth is the number of rooms that the player enters to get there.</source>
        <translation>房间的深度是玩家到达那里所要进入的房间数。</translation>
    </message>
    <message>
        <source>From depth</source>
        <translation>最小深度</translation>
    </message>
    <message>
        <source>To depth</source>
        <translation>最大深度</translation>
    </message>
    <message>
        <source>New seeds for &amp;all levels</source>
        <translation>为所有关卡换新种子(&amp;A)</translation>
    </message>
    <message>
        <source>Level is &amp;in the world</source>
        <translation>关卡在世界中(&amp;I)</translation>
    </message>
    <message>
        <source>Game &amp;starts in this level</source>
        <translation>游戏从此关卡开始(&amp;S)</translation>
    </message>
    <message>
        <source>Game &amp;ends in this level</source>
        <translation>游戏在此关卡结束(&amp;E)</translation>
    </message>
    <message>
        <source>Move level one depth &amp;up</source>
        <translation>将关卡上移一个楼层(&amp;U)</translation>
    </message>
    <message>
        <source>Move level one depth &amp;down</source>
        <translation>将关卡下移一个楼层(&amp;D)</translation>
    </message>
    <message>
        <source>Change link</source>
        <translation>更改链接</translation>
    </message>
    <message>
        <source>Turn link round</source>
        <translation>反转链接</translation>
    </message>
    <message>
        <source>Draw &amp;links</source>
        <translation>绘制链接(&amp;L)</translation>
    </message>
    <message>
        <source>Link leads &amp;both ways</source>
        <translation>双向链接(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Turn link round</source>
        <translation>反转链接(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;World view</source>
        <translation>世界视图(&amp;W)</translation>
    </message>
    <message>
        <source>Show the &amp;neighbours</source>
        <translation>显示相邻关卡(&amp;N)</translation>
    </message>
    <message>
        <source>Delete link</source>
        <translation>删除链接</translation>
    </message>
    <message>
        <source>Lin&amp;k to…</source>
        <translation>链接到(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Follow link</source>
        <translation>跟随链接(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>取消链接(&amp;U)</translation>
    </message>
    <message>
        <source>Levels outside the world</source>
        <translation>世界之外的关卡</translation>
    </message>
    <message>
        <source>Drop a level here to take it out of the world.</source>
        <translation>将关卡拖放到此处，即可将其移出世界。</translation>
    </message>
    <message>
        <source>The other end is missing.</source>
        <translation>另一端缺失。</translation>
    </message>
    <message>
        <source>Open any level, and click an entity, an edge or floor</source>
        <translation>打开任一关卡，然后单击实体、边缘或地板</translation>
    </message>
    <message>
        <source>Ctrl: one way</source>
        <translation>Ctrl：单向</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>添加链接</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>“%1”缺失</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>The depth that is shown (Page Up, Page Down)</source>
        <translation>显示的楼层（Page Up、Page Down）</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>楼层 %1</translation>
    </message>
    <message>
        <source>Drag a marker: link</source>
        <translation>拖动标记：链接</translation>
    </message>
    <message>
        <source>Shift-drag: link anything</source>
        <translation>Shift+拖动：链接任意位置</translation>
    </message>
    <message>
        <source>Double-click: open or add a level</source>
        <translation>双击：打开或添加关卡</translation>
    </message>
    <message>
        <source>New level here…</source>
        <translation>在此新建关卡…</translation>
    </message>
    <message>
        <source>An object&apos;s properties make this link. To change it, edit that object.</source>
        <translation>此链接由某个对象的属性产生。要更改它，请编辑该对象。</translation>
    </message>
    <message>
        <source>These rules hold for every map of the world that has the same rules now.</source>
        <translation>这些规则适用于世界中目前规则相同的所有地图。</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>跳转点</translation>
    </message>
    <message>
        <source>The properties by which an object says where it leads</source>
        <translation>对象用来说明自己通往何处的属性</translation>
    </message>
    <message>
        <source>Target map</source>
        <translation>目标地图</translation>
    </message>
    <message>
        <source>Target object</source>
        <translation>目标对象</translation>
    </message>
    <message>
        <source>Target column</source>
        <translation>目标列</translation>
    </message>
    <message>
        <source>Target row</source>
        <translation>目标行</translation>
    </message>
    <message>
        <source>In a world, each object that names a target map is a one-way link. It leads to the target object, or else to the target cell, or else to that map&apos;s start.</source>
        <translation>在世界中，每个指定了目标地图的对象都是一条单向链接。它通往目标对象；若没有，则通往目标格子；再没有，则通往该地图的起点。</translation>
    </message>
    <message>
        <source>Click here, then click an object in any level.</source>
        <translation>单击此处，再单击任一关卡中的对象。</translation>
    </message>
    <message>
        <source>Go to the object</source>
        <translation>转到该对象</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>World playable</source>
        <translation>世界可通关</translation>
    </message>
    <message>
        <source>World connected</source>
        <translation>世界连通</translation>
    </message>
    <message>
        <source>World not proven</source>
        <translation>世界未证实</translation>
    </message>
    <message>
        <source>World not playable</source>
        <translation>世界无法通关</translation>
    </message>
    <message>
        <source>World not connected</source>
        <translation>世界不连通</translation>
    </message>
    <message>
        <source>A graph can have at most %1 rooms.</source>
        <translation>房间图最多可有 %1 个房间。</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>房间 %1</translation>
    </message>
    <message>
        <source>A room cannot be connected to itself.</source>
        <translation>房间不能连接到自身。</translation>
    </message>
    <message>
        <source>A graph can have at most %1 connections.</source>
        <translation>房间图最多可有 %1 条连接。</translation>
    </message>
    <message>
        <source>Each room needs a name of its own.</source>
        <translation>每个房间都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>the graph has no rooms</source>
        <translation>房间图中没有房间</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Press this, then click a gate. A wired lever works only its own gates. A lever with no wire works all unwired gates of its level.</source>
        <translation>按下此按钮，再单击闸门。已接线的拉杆只控制自己的闸门。未接线的拉杆控制所在关卡中所有未接线的闸门。</translation>
    </message>
    <message>
        <source>Wire a gate…</source>
        <translation>为闸门接线…</translation>
    </message>
    <message>
        <source>Remove the wires</source>
        <translation>移除接线</translation>
    </message>
    <message>
        <source>Click a gate to wire or unwire it</source>
        <translation>单击闸门以接线或断开</translation>
    </message>
    <message>
        <source>Shift: several</source>
        <translation>Shift：多个</translation>
    </message>
    <message>
        <source>Wire a gate</source>
        <translation>为闸门接线</translation>
    </message>
    <message>
        <source>The graph could not be read.</source>
        <translation>无法读取房间图。</translation>
    </message>
    <message>
        <source>Edit room graph</source>
        <translation>编辑房间图</translation>
    </message>
    <message>
        <source>Not readable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Invented
Draw my own…</source>
        <translation>自动构思
自己绘制…</translation>
    </message>
    <message>
        <source>Graphviz graphs</source>
        <translation>Graphviz 图</translation>
    </message>
    <message>
        <source>Or start from the dungeon in the preview</source>
        <translation>或从预览中的地牢开始</translation>
    </message>
    <message>
        <source>Start from the preview</source>
        <translation>从预览开始</translation>
    </message>
    <message>
        <source>Add room</source>
        <translation>添加房间</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connect rooms</source>
        <translation>连接房间</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>排列</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Another layout</source>
        <translation>换一种布局</translation>
    </message>
    <message>
        <source>Import a room graph</source>
        <translation>导入房间图</translation>
    </message>
    <message>
        <source>Export the room graph</source>
        <translation>导出房间图</translation>
    </message>
    <message>
        <source>The graph could not be saved.</source>
        <translation>无法保存房间图。</translation>
    </message>
    <message>
        <source>With no rooms drawn, each seed invents a graph.</source>
        <translation>未绘制房间时，每个种子会自动构思一个房间图。</translation>
    </message>
    <message>
        <source>Laid out. The level is checked with its world.</source>
        <translation>布局完成。此关卡会随所在的世界一起检查。</translation>
    </message>
    <message>
        <source>Each box becomes one room, and each line a door or a corridor. Where you put the boxes does not matter to the level.

Select a room to give it a prefab or items. Select a connection to lock it.</source>
        <translation>每个方框会成为一个房间，每条线会成为一扇门或一条走廊。方框摆在哪里不影响关卡。

选择房间可为其指定预制件或道具。选择连接可为其上锁。</translation>
    </message>
    <message>
        <source>Its room object has this in the property &quot;node&quot;.</source>
        <translation>其房间对象的属性“node”中会有此名称。</translation>
    </message>
    <message>
        <source>Rename room</source>
        <translation>重命名房间</translation>
    </message>
    <message>
        <source>With no roles given, the start and the exit go to two rooms far apart.</source>
        <translation>若未指定作用，起点和出口会放在相距很远的两个房间。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>The items that lie in the room. Any name is an item.</source>
        <translation>放在房间里的道具。任何名称都可作为道具。</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>The room gets a lever for each of these items. A gate is a connection that needs one of them.</source>
        <translation>房间会为其中每个道具配一个拉杆。需要其中某个道具的连接就是闸门。</translation>
    </message>
    <message>
        <source>Entity types to place in the room. Write stairs:cellar to name one, so that a link of the world can find it.</source>
        <translation>要放在房间里的实体类型。写成 stairs:cellar 可为其命名，以便世界中的链接找到它。</translation>
    </message>
    <message>
        <source>Any that fits</source>
        <translation>任一合适的</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>It needs a socket for each connection. A room that no prefab fits is a plain one.</source>
        <translation>每条连接都需要一个接口。没有合适预制件的房间会成为普通房间。</translation>
    </message>
    <message>
        <source>The room is made of a prefab that has all these tags, or else it is a plain one.</source>
        <translation>房间会使用带有所有这些标签的预制件，若没有则为普通房间。</translation>
    </message>
    <message>
        <source>Plain room</source>
        <translation>普通房间</translation>
    </message>
    <message>
        <source>An empty room of a size that you choose, instead of a prefab</source>
        <translation>不用预制件，改用自选大小的空房间</translation>
    </message>
    <message>
        <source>The least width and height of its floor, in cells</source>
        <translation>其地板的最小宽度和高度，以格为单位</translation>
    </message>
    <message>
        <source>A one-way connection cannot be walked back.</source>
        <translation>单向连接不能往回走。</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>The items below</source>
        <translation>下方的道具</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Choose a door, or name any items below.</source>
        <translation>选择一种门，或在下方填写任意道具。</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>It blocks unless the player holds these items. Put ! before an item that must not be held.</source>
        <translation>玩家须持有这些道具，否则会被阻挡。在不得持有的道具前加 !。</translation>
    </message>
    <message>
        <source>Uses up</source>
        <translation>消耗</translation>
    </message>
    <message>
        <source>The first step onto it uses up these items, and then it stays open. Without them, it blocks.</source>
        <translation>第一次踩上时消耗这些道具，之后保持打开。没有这些道具则会被阻挡。</translation>
    </message>
    <message>
        <source>Put here</source>
        <translation>在此放置</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Drop on a room to connect it, or anywhere else for a new room</source>
        <translation>放到房间上以连接，放到别处则新建房间</translation>
    </message>
    <message>
        <source>Shift: one way</source>
        <translation>Shift：单向</translation>
    </message>
    <message>
        <source>Click: add a connected room</source>
        <translation>单击：添加相连的房间</translation>
    </message>
    <message>
        <source>Drag: connect to another room</source>
        <translation>拖动：连接到另一个房间</translation>
    </message>
    <message>
        <source>Double-click: rename</source>
        <translation>双击：重命名</translation>
    </message>
    <message>
        <source>Right-click: items and roles</source>
        <translation>右键单击：道具和作用</translation>
    </message>
    <message>
        <source>Double-click: put a room in between</source>
        <translation>双击：在中间插入房间</translation>
    </message>
    <message>
        <source>Right-click: locks and direction</source>
        <translation>右键单击：锁和方向</translation>
    </message>
    <message>
        <source>Double-click: add a room</source>
        <translation>双击：添加房间</translation>
    </message>
    <message>
        <source>Drag: select</source>
        <translation>拖动：选择</translation>
    </message>
    <message>
        <source>Space or middle button: scroll</source>
        <translation>空格或中键：滚动</translation>
    </message>
    <message>
        <source>Wheel: zoom</source>
        <translation>滚轮：缩放</translation>
    </message>
    <message>
        <source>Move rooms</source>
        <translation>移动房间</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>房间名称</translation>
    </message>
    <message>
        <source>Double-click to add the first room.
Then click a + on its side to add the next.</source>
        <translation>双击以添加第一个房间。
然后单击它侧边的 + 添加下一个。</translation>
    </message>
    <message>
        <source>Also use prefabs that are added later</source>
        <translation>也使用以后添加的预制件</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Prefabs of this step</source>
        <translation>此步骤的预制件</translation>
    </message>
    <message>
        <source>All %1…</source>
        <translation>全部 %1 个…</translation>
    </message>
    <message>
        <source>%1 of %2…</source>
        <translation>%2 个中的 %1 个…</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>给予</translation>
    </message>
    <message>
        <source>Items that the player gets on the first touch. Any name is an item. Put commas between the names, and repeat one to give several.</source>
        <translation>玩家第一次碰到时获得的道具。任何名称都可作为道具。名称之间用英文逗号分隔，重复某个名称可给予多个。</translation>
    </message>
    <message>
        <source>Toggles</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Each step onto it switches these items on or off. An item whose name begins with &quot;lever&quot; belongs to one level.</source>
        <translation>每次踩上都会切换这些道具的开关状态。名称以“lever”开头的道具只属于一个关卡。</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>移除此规则</translation>
    </message>
    <message>
        <source>Item rule</source>
        <translation>道具规则</translation>
    </message>
    <message>
        <source>Make it give, need, use up or toggle an item</source>
        <translation>让它给予、需要、消耗或切换道具</translation>
    </message>
    <message>
        <source>Add item rule</source>
        <translation>添加道具规则</translation>
    </message>
    <message>
        <source>Only a player who holds these items can cross it, whether or not it is walkable: flippers for water, say.</source>
        <translation>无论它是否可行走，只有持有这些道具的玩家才能通过，例如过水需要 flippers。</translation>
    </message>
    <message>
        <source>Add a known name</source>
        <translation>添加已有的名称</translation>
    </message>
    <message>
        <source>A link needs an entity, an edge, or a cell that can be walked on.</source>
        <translation>链接需要实体、边缘或可行走的格子。</translation>
    </message>
    <message>
        <source>The level is no longer there.</source>
        <translation>该关卡已不存在。</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>上边缘</translation>
    </message>
    <message>
        <source>right edge</source>
        <translation>右边缘</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>下边缘</translation>
    </message>
    <message>
        <source>left edge</source>
        <translation>左边缘</translation>
    </message>
    <message>
        <source>A link needs two different ends.</source>
        <translation>链接的两端不能相同。</translation>
    </message>
    <message>
        <source>Another link already leads away from &quot;%1&quot;.</source>
        <translation>已有另一条链接从“%1”出发。</translation>
    </message>
    <message>
        <source>a graph can have at most %1 connections</source>
        <translation>房间图最多可有 %1 条连接</translation>
    </message>
    <message>
        <source>Put level into the world</source>
        <translation>将关卡放入世界</translation>
    </message>
    <message>
        <source>Take level out of the world</source>
        <translation>将关卡移出世界</translation>
    </message>
    <message>
        <source>Change depth</source>
        <translation>更改楼层</translation>
    </message>
    <message>
        <source>Set the start level</source>
        <translation>设置起点关卡</translation>
    </message>
    <message>
        <source>Set the exit level</source>
        <translation>设置出口关卡</translation>
    </message>
    <message>
        <source>The new link replaces the one that led away from there.</source>
        <translation>新链接取代了原先从那里出发的链接。</translation>
    </message>
    <message>
        <source>The way into this level needs what the player never finds: %1</source>
        <translation>进入此关卡需要玩家始终找不到的道具：%1</translation>
    </message>
    <message>
        <source>The start has no room for a character of %1×%2 cells.</source>
        <translation>起点容不下 %1×%2 格的角色。</translation>
    </message>
    <message>
        <source>%1 is inside something solid or deadly.</source>
        <translation>%1位于实心或致命的东西内部。</translation>
    </message>
    <message>
        <source>%1 can only be reached with a move that the player never gets: %2</source>
        <translation>%1只能靠玩家永远得不到的动作到达：%2</translation>
    </message>
    <message>
        <source>%1 can only be reached with the move that it gives.</source>
        <translation>%1只能靠它自己给予的动作到达。</translation>
    </message>
    <message>
        <source>%1 is behind an opening that is too small for the character.</source>
        <translation>%1前的开口太小，角色无法通过。</translation>
    </message>
    <message>
        <source>%1 is walled off from the start.</source>
        <translation>%1与起点之间被墙隔开。</translation>
    </message>
    <message>
        <source>The player falls from the start, and finds nothing to land on.</source>
        <translation>玩家会从起点坠落，且无处落脚。</translation>
    </message>
    <message>
        <source>A player who falls in here cannot get out. %1</source>
        <translation>玩家掉进这里就出不去了。%1</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>跳跃次数</translation>
    </message>
    <message>
        <source>The jumps on the route to the exit. Falls and climbs do not count.</source>
        <translation>通往出口的路线上的跳跃次数。下落和攀爬不计。</translation>
    </message>
    <message>
        <source>Hardest jump</source>
        <translation>最难跳跃</translation>
    </message>
    <message>
        <source>How much of the character&apos;s jump the hardest one on the route needs, from 0 to 1.</source>
        <translation>路线上最难的一跳需要用到角色跳跃能力的多少，从 0 到 1。</translation>
    </message>
    <message>
        <source>Tight jumps</source>
        <translation>极限跳跃</translation>
    </message>
    <message>
        <source>The jumps on the route that need the full length or height.</source>
        <translation>路线上需要用尽跳跃距离或高度的跳跃次数。</translation>
    </message>
    <message>
        <source>Longest fall</source>
        <translation>最大落差</translation>
    </message>
    <message>
        <source>The most cells by which the route lands lower than it took off.</source>
        <translation>路线上落点比起跳点最多低多少格。</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>攀爬</translation>
    </message>
    <message>
        <source>The cells that the route climbs or swims up and down.</source>
        <translation>路线中上下攀爬或游过的格数。</translation>
    </message>
    <message>
        <source>Footholds in reach</source>
        <translation>可达落脚点</translation>
    </message>
    <message>
        <source>The places that the player can get to and stand, climb or float on.</source>
        <translation>玩家能到达并站立、攀爬或漂浮的位置。</translation>
    </message>
    <message>
        <source>Something deadly fills the way here, and there is no room to get past it.</source>
        <translation>这里的路被致命物占满，没有空间可以通过。</translation>
    </message>
    <message>
        <source>The jump is long and high enough here, but it has too little room.</source>
        <translation>这里跳跃的距离和高度都够，但空间太窄。</translation>
    </message>
    <message>
        <source>north</source>
        <translation>向北</translation>
    </message>
    <message>
        <source>east</source>
        <translation>向东</translation>
    </message>
    <message>
        <source>south</source>
        <translation>向南</translation>
    </message>
    <message>
        <source>west</source>
        <translation>向西</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>向东北</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>向东南</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>向西南</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>向西北</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>向左 %1 格</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>向右 %1 格</translation>
    </message>
    <message>
        <source>up %1</source>
        <translation>向上 %1 格</translation>
    </message>
    <message>
        <source>down %1</source>
        <translation>向下 %1 格</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1并%2</translation>
    </message>
    <message>
        <source>on the spot</source>
        <translation>原地</translation>
    </message>
    <message>
        <source>jump %1</source>
        <translation>%1跳跃</translation>
    </message>
    <message>
        <source>fall %1</source>
        <translation>%1下落</translation>
    </message>
    <message>
        <source>The player never gets into this level: the edges that it shares with others are closed or out of reach.</source>
        <translation>玩家永远进不了这个关卡：它与其他关卡相接的边缘被封闭或无法到达。</translation>
    </message>
    <message>
        <source>each part needs cells of its own, inside the map</source>
        <translation>每个部件都需要有自己的格子，且须在地图内</translation>
    </message>
    <message>
        <source>a text map has air under each entity, so the platforms, ladders and water there are left out, first at %1,%2</source>
        <translation>文本地图中每个实体所在的格子都是空气，因此那里的平台、梯子和水被略去，第一处在 %1,%2</translation>
    </message>
    <message>
        <source>the level has a layer &quot;%1&quot;, so the new one is &quot;%2&quot;</source>
        <translation>关卡已有图层“%1”，因此新图层名为“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was locked here under another seed, and this seed&apos;s layout needs its own as well. Unlock it, or take a new seed.</source>
        <translation>“%1”是在另一个种子下锁定于此的，而当前种子的布局也需要自己的一个。请将其解锁，或换一个种子。</translation>
    </message>
    <message>
        <source>Step %1 makes a platformer, so the level must be in side view.</source>
        <translation>步骤 %1 生成的是平台跳跃关卡，因此关卡必须为横版视角。</translation>
    </message>
    <message>
        <source>only a finishing generator can move an object</source>
        <translation>只有完善步骤的生成器才能移动对象</translation>
    </message>
    <message>
        <source>The level can also be played with a jump that is lower and shorter by this many cells. With 0, it may take the whole jump.</source>
        <translation>即使跳跃的高度和距离都少这么多格，关卡也能通关。为 0 时，可能需要用尽跳跃能力。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>The terrain of all that is solid.</source>
        <translation>所有实心部分的地形。</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>The terrain of open space.</source>
        <translation>空旷处的地形。</translation>
    </message>
    <message>
        <source>the terrain of its ground must be solid in side view, and that of its air must be air</source>
        <translation>在横版视角下，其地面的地形必须是实心，空气的地形必须是空气</translation>
    </message>
    <message>
        <source>the project needs a terrain that is a platform, and one that is a ladder</source>
        <translation>项目需要一种平台地形和一种梯子地形</translation>
    </message>
    <message>
        <source>There is no room for a start and an exit.</source>
        <translation>没有空间放置起点和出口。</translation>
    </message>
    <message>
        <source>Locked cells block every way from the start to the exit.</source>
        <translation>锁定的格子挡住了从起点到出口的所有道路。</translation>
    </message>
    <message>
        <source>The character can stand nowhere in it. The generator digs a way through.</source>
        <translation>角色在其中无处可站。生成器会挖出一条通路。</translation>
    </message>
    <message>
        <source>The player cannot get to the opening at %1. The generator adds a way.</source>
        <translation>玩家到不了 %1 处的开口。生成器会添加一条通路。</translation>
    </message>
    <message>
        <source>The player cannot get back from %1. The generator adds a way.</source>
        <translation>玩家无法从 %1 处返回。生成器会添加一条通路。</translation>
    </message>
    <message>
        <source>The entity at %1 is out of reach. The generator adds a short way, or leaves it out.</source>
        <translation>%1 处的实体无法到达。生成器会添加一小段通路，或将其略去。</translation>
    </message>
    <message>
        <source>It is larger than the other side-view prefabs, which have %1×%2 cells, so it is left out.</source>
        <translation>它比其他横版预制件（%1×%2 格）大，因此不会使用。</translation>
    </message>
    <message>
        <source>Without its random parts: %1</source>
        <translation>没有随机部件时：%1</translation>
    </message>
    <message>
        <source>Add a platform.</source>
        <translation>添加一个平台。</translation>
    </message>
    <message>
        <source>Add %1, which gives a move that is needed here.</source>
        <translation>添加%1，它会给予此处所需的动作。</translation>
    </message>
    <message>
        <source>A fix would open a way that is meant to need an item.</source>
        <translation>修复会打通一条本应需要道具才能通过的路。</translation>
    </message>
    <message>
        <source>The level has no platform or ladder that a fix could use.</source>
        <translation>关卡没有可供修复使用的平台或梯子。</translation>
    </message>
    <message>
        <source>In side view</source>
        <translation>横版视角下</translation>
    </message>
    <message>
        <source>A platform is stood on, and jumped through from below. What is deadly kills on touch.</source>
        <translation>平台可以站立，也可以从下方跳穿。致命物一碰即死。</translation>
    </message>
    <message>
        <source>Places to stand</source>
        <translation>可站立处</translation>
    </message>
    <message>
        <source>Jumps from the pointer</source>
        <translation>从指针处起跳</translation>
    </message>
    <message>
        <source>Tightest jumps</source>
        <translation>最极限的跳跃</translation>
    </message>
    <message>
        <source>This looks like a platformer. In side view, the checks follow its jumps.</source>
        <translation>这看起来是平台跳跃关卡。在横版视角下，检查会考虑跳跃。</translation>
    </message>
    <message>
        <source>Use side view…</source>
        <translation>使用横版视角…</translation>
    </message>
    <message>
        <source>It is top-down</source>
        <translation>这是俯视视角</translation>
    </message>
    <message>
        <source>The arc of the jump</source>
        <translation>跳跃轨迹</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Use this movement in every map of the folder</source>
        <translation>对文件夹中的所有地图使用此移动规则</translation>
    </message>
    <message>
        <source>%1 of %2 across</source>
        <translation>距离 %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 up</source>
        <translation>高度 %1/%2</translation>
    </message>
    <message>
        <source>Reached: %1</source>
        <translation>可到达：%1</translation>
    </message>
    <message>
        <source>Out of reach: %1</source>
        <translation>无法到达：%1</translation>
    </message>
    <message>
        <source>Trapped, with no way to the exit: %1</source>
        <translation>受困，无路通往出口：%1</translation>
    </message>
    <message>
        <source>Point at or above a place to stand.</source>
        <translation>请指向可站立处或其上方。</translation>
    </message>
    <message>
        <source>With a high jump, double jump or dash: %1</source>
        <translation>使用高跳、二段跳或冲刺：%1</translation>
    </message>
    <message>
        <source>The route has no jump in this level.</source>
        <translation>路线在本关卡中没有跳跃。</translation>
    </message>
    <message>
        <source>No cell to spare: %1</source>
        <translation>毫无余量：%1</translation>
    </message>
    <message>
        <source>One cell to spare: %1</source>
        <translation>余量 1 格：%1</translation>
    </message>
    <message>
        <source>Easier, or with a way round: %1</source>
        <translation>较容易或可绕行：%1</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>px/s²</source>
        <translation>px/s²</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>起跳速度</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Run speed</source>
        <translation>奔跑速度</translation>
    </message>
    <message>
        <source>That is %1 cells high and %2 long. The checks count on %3 and %4.</source>
        <translation>即高 %1 格、远 %2 格。检查按高 %3 格、远 %4 格计算。</translation>
    </message>
    <message>
        <source>Jump given as</source>
        <translation>跳跃设定方式</translation>
    </message>
    <message>
        <source>Height and length</source>
        <translation>高度和距离</translation>
    </message>
    <message>
        <source>Gravity and speeds</source>
        <translation>重力和速度</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>跳跃高度</translation>
    </message>
    <message>
        <source>The highest ledge that a jump gets onto, in cells.</source>
        <translation>一跳能登上的最高高台，以格为单位。</translation>
    </message>
    <message>
        <source>Jump length</source>
        <translation>跳跃距离</translation>
    </message>
    <message>
        <source>The widest gap that a jump clears, in cells.</source>
        <translation>一跳能越过的最宽缺口，以格为单位。</translation>
    </message>
    <message>
        <source>The item that allows it. With none, the character can do it from the start.</source>
        <translation>解锁此动作的道具。不指定则角色一开始就会。</translation>
    </message>
    <message>
        <source>Extra moves</source>
        <translation>额外动作</translation>
    </message>
    <message>
        <source>High jump</source>
        <translation>高跳</translation>
    </message>
    <message>
        <source>High jump height</source>
        <translation>高跳高度</translation>
    </message>
    <message>
        <source>High jump needs</source>
        <translation>高跳需要</translation>
    </message>
    <message>
        <source>Double jump</source>
        <translation>二段跳</translation>
    </message>
    <message>
        <source>Second jump height</source>
        <translation>第二跳高度</translation>
    </message>
    <message>
        <source>Double jump needs</source>
        <translation>二段跳需要</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Dash length</source>
        <translation>冲刺距离</translation>
    </message>
    <message>
        <source>Dash needs</source>
        <translation>冲刺需要</translation>
    </message>
    <message>
        <source>Swimming needs</source>
        <translation>游泳需要</translation>
    </message>
    <message>
        <source>The item without which the character drowns. With none, it always swims.</source>
        <translation>没有此道具角色就会溺水。不指定则始终会游泳。</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>以格为单位</translation>
    </message>
    <message>
        <source>Left, Right: run</source>
        <translation>左、右：奔跑</translation>
    </message>
    <message>
        <source>Up, Down: climb, swim, drop</source>
        <translation>上、下：攀爬、游泳、跳下</translation>
    </message>
    <message>
        <source>Space: high jump</source>
        <translation>空格：高跳</translation>
    </message>
    <message>
        <source>Z: ordinary jump</source>
        <translation>Z：普通跳跃</translation>
    </message>
    <message>
        <source>Space: jump, higher if held</source>
        <translation>空格：跳跃，按住跳得更高</translation>
    </message>
    <message>
        <source>Space in the air: double jump</source>
        <translation>空中按空格：二段跳</translation>
    </message>
    <message>
        <source>X in the air: dash</source>
        <translation>空中按 X：冲刺</translation>
    </message>
    <message>
        <source>R: restart</source>
        <translation>R：重新开始</translation>
    </message>
    <message>
        <source>Press an arrow key to take over.</source>
        <translation>按方向键即可接手。</translation>
    </message>
    <message>
        <source>Space: jump</source>
        <translation>空格：跳跃</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>你死了</translation>
    </message>
    <message>
        <source>How often the selected part appears. A new part gets this chance too.</source>
        <translation>所选部件出现的概率。新部件也使用此概率。</translation>
    </message>
    <message>
        <source>The player can get to every opening and entity, and back.</source>
        <translation>玩家能到达每个开口和实体，也能返回。</translation>
    </message>
    <message>
        <source>Dungeons are built of top-down prefabs, and mines of those in side view.</source>
        <translation>地牢由俯视预制件构成，矿井由横版预制件构成。</translation>
    </message>
    <message>
        <source>Change the view</source>
        <translation>更改视角</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>横版</translation>
    </message>
    <message>
        <source>Drag: mark cells that appear by chance</source>
        <translation>拖动：标记随机出现的格子</translation>
    </message>
    <message>
        <source>Drag from a part: add to it</source>
        <translation>从部件拖动：扩充该部件</translation>
    </message>
    <message>
        <source>Right-drag: unmark</source>
        <translation>右键拖动：取消标记</translation>
    </message>
    <message>
        <source>Only a prefab in side view can have random parts.</source>
        <translation>只有横版预制件才能有随机部件。</translation>
    </message>
    <message>
        <source>Unmark random cells</source>
        <translation>取消标记随机格子</translation>
    </message>
    <message>
        <source>Mark random cells</source>
        <translation>标记随机格子</translation>
    </message>
    <message>
        <source>Random parts</source>
        <translation>随机部件</translation>
    </message>
    <message>
        <source>A prefab in side view needs no sockets. It opens wherever its edge is open.</source>
        <translation>横版预制件不需要接口。边缘敞开的地方就是开口。</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>Platforms and hazards</source>
        <translation>平台和危险物</translation>
    </message>
    <message>
        <source>Everything on this layer is</source>
        <translation>此图层上的一切都是</translation>
    </message>
    <message>
        <source>Tiles and objects of this class are</source>
        <translation>此类的图块和对象是</translation>
    </message>
    <message>
        <source>What has this property is</source>
        <translation>具有此属性的是</translation>
    </message>
    <message>
        <source>The selected tiles are</source>
        <translation>所选图块是</translation>
    </message>
    <message>
        <source>Blank platformer</source>
        <translation>空白平台跳跃关卡</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>游戏类型</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>致命</translation>
    </message>
    <message>
        <source>Start or exit</source>
        <translation>起点或出口</translation>
    </message>
    <message>
        <source>Side room</source>
        <translation>支线房间</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>主路上</translation>
    </message>
    <message>
        <source>Make %1 as tall as the character.</source>
        <translation>将%1加高到与角色同高。</translation>
    </message>
    <message>
        <source>%1. Without it, the way ends at %2,%3.</source>
        <translation>%1。没有它，路就断在 %2,%3。</translation>
    </message>
    <message>
        <source>A repair of yours is set aside, because the steps or the movement rules now give another layout. It returns if you change them back.</source>
        <translation>各步骤或移动规则现在生成的布局不同，因此你的一处修复已搁置。将它们改回原样即可找回。</translation>
    </message>
    <message>
        <source>Jump margin</source>
        <translation>跳跃余量</translation>
    </message>
    <message>
        <source>%1 can only be touched in a fall that the player does not survive.</source>
        <translation>只有在会摔死的坠落途中才能碰到%1。</translation>
    </message>
    <message>
        <source>a recipe runs this script, so it is not replaced</source>
        <translation>有配方会运行此脚本，因此不会替换它</translation>
    </message>
    <message>
        <source>the sheet of &quot;%1&quot; is too large to extrude: it would be %2×%3 pixels</source>
        <translation>“%1”的图集过大，无法扩边：扩边后将达 %2×%3 像素</translation>
    </message>
    <message>
        <source>Godot scene (TSCN)</source>
        <translation>Godot 场景（TSCN）</translation>
    </message>
    <message>
        <source>Godot draws rows from the top, so the large tiles of the layer &quot;%1&quot; may overlap differently</source>
        <translation>Godot 从上往下逐行绘制，因此图层“%1”中大图块的重叠方式可能不同</translation>
    </message>
    <message>
        <source>Godot lacks the blend mode of the layer &quot;%1&quot;, so it is drawn normally</source>
        <translation>Godot 没有图层“%1”的混合模式，因此按正常模式绘制</translation>
    </message>
    <message>
        <source>a link is left out, because its other end is missing or has no room for the character</source>
        <translation>已略去一个链接，因为其另一端缺失或容不下角色</translation>
    </message>
    <message>
        <source>Mapwright replaces this scene at each export. Add your own nodes to %1.</source>
        <translation>Mapwright 每次导出都会替换此场景。请把自己的节点添加到 %1。</translation>
    </message>
    <message>
        <source>nothing says which layers or tiles block, so only tiles with a collision shape are solid</source>
        <translation>未指定哪些图层或图块会阻挡，因此只有带碰撞形状的图块是实心的</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot; has the scene %2, which the Godot project does not have</source>
        <translation>实体类型“%1”使用场景 %2，但 Godot 项目中没有该场景</translation>
    </message>
    <message>
        <source>Godot cannot draw &quot;%1&quot;, because its image is empty or has a side of more than %2 pixels</source>
        <translation>Godot 无法绘制“%1”，因为其图像为空或有一边超过 %2 像素</translation>
    </message>
    <message>
        <source>the level leads or refers to &quot;%1&quot;, so export that to %2 too</source>
        <translation>此关卡通向或引用了“%1”，因此请把该关卡也导出到 %2</translation>
    </message>
    <message>
        <source>Godot has no oblique grid</source>
        <translation>Godot 没有斜投影网格</translation>
    </message>
    <message>
        <source>%1 is your own scene, so it is kept, but it does not show this level. In Godot, drag %2 into it</source>
        <translation>%1 是你自己的场景，因此予以保留，但它不会显示此关卡。请在 Godot 中把 %2 拖入其中</translation>
    </message>
    <message>
        <source>%1 has changes to the node %2, which the level no longer has. Move them before you save that scene in Godot</source>
        <translation>%1 含有对节点 %2 的更改，但关卡中已没有该节点。在 Godot 中保存该场景前，请先转移这些更改</translation>
    </message>
    <message>
        <source>%1 has its own tiles for the layer %2, which hide those of this export. In Godot, copy them to a layer of your own, and revert %2</source>
        <translation>%1 在图层 %2 上有自己的图块，会遮住本次导出的图块。请在 Godot 中把它们复制到你自己的图层，再还原原图层</translation>
    </message>
    <message>
        <source>%1 is not a Godot scene. Its name must end in .tscn or .scn.</source>
        <translation>%1 不是 Godot 场景。其名称必须以 .tscn 或 .scn 结尾。</translation>
    </message>
    <message>
        <source>%1 is not in a Godot project. Choose a scene that is, or type its res:// path.</source>
        <translation>%1 不在 Godot 项目中。请选择 Godot 项目中的场景，或输入其 res:// 路径。</translation>
    </message>
    <message>
        <source>references to the objects of layers that are left out are empty</source>
        <translation>指向被略去图层中对象的引用为空</translation>
    </message>
    <message>
        <source>a path that begins with res://</source>
        <translation>以 res:// 开头的路径</translation>
    </message>
    <message>
        <source>a parameter needs a key of letters, digits and underscores</source>
        <translation>参数需要由字母、数字和下划线组成的 key</translation>
    </message>
    <message>
        <source>Extrude tiles by</source>
        <translation>图块扩边</translation>
    </message>
    <message>
        <source>Repeats the edge of each tile in copies of the sheets, so that no seams show at a fractional zoom. One pixel is usually enough.</source>
        <translation>在图集的副本中重复每个图块的边缘，使非整数倍缩放时不出现接缝。通常一个像素就够了。</translation>
    </message>
    <message>
        <source>Only the ticked layers are exported. A wall blocks even if its picture is left out.</source>
        <translation>只导出勾选的图层。即使略去墙的图像，墙仍会阻挡。</translation>
    </message>
    <message>
        <source>melonJS draws the sprites of the layer &quot;%1&quot; unscaled</source>
        <translation>melonJS 绘制图层“%1”的精灵图时不会缩放</translation>
    </message>
    <message>
        <source>the project has too many tilesets for the export to add one</source>
        <translation>项目的图块集过多，导出时无法再添加一个</translation>
    </message>
    <message>
        <source>Godot pads tiles by itself, so the sheets are not extruded</source>
        <translation>Godot 会自行填充图块边缘，因此不对图集扩边</translation>
    </message>
    <message>
        <source>melonJS makes no bodies of collision tiles, so the game must look them up itself</source>
        <translation>melonJS 不会为碰撞图块创建物理体，因此游戏必须自行查询这些图块</translation>
    </message>
    <message>
        <source>the export has no collision layer, so any walls of the layer &quot;%1&quot; are left out with it</source>
        <translation>导出内容没有碰撞图层，因此图层“%1”中如有墙，也会随该图层一并略去</translation>
    </message>
    <message>
        <source>%1 cannot read Lua; a .lua file is made for LÖVE</source>
        <translation>%1 无法读取 Lua；.lua 文件是供 LÖVE 使用的</translation>
    </message>
    <message>
        <source>Lua map for LÖVE</source>
        <translation>用于 LÖVE 的 Lua 地图</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH. For one in the project&apos;s folder, write ./%1</source>
        <translation>PATH 中没有程序“%1”。若程序在项目文件夹中，请写成 ./%1</translation>
    </message>
    <message>
        <source>%1 is not marked as a program that can be run.</source>
        <translation>%1 未标记为可执行程序。</translation>
    </message>
    <message>
        <source>There is no program %1. A path with spaces needs double quotes.</source>
        <translation>程序 %1 不存在。含空格的路径需要加双引号。</translation>
    </message>
    <message>
        <source>A command has at most %1 characters. Put a longer one into a script.</source>
        <translation>命令最多 %1 个字符。更长的命令请写入脚本。</translation>
    </message>
    <message>
        <source>The command has a line break or an invisible character.</source>
        <translation>命令中含有换行符或不可见字符。</translation>
    </message>
    <message>
        <source>The command has a double quote that is not closed.</source>
        <translation>命令中有未闭合的双引号。</translation>
    </message>
    <message>
        <source>Enter the command to run, such as: %1</source>
        <translation>请输入要运行的命令，例如：%1</translation>
    </message>
    <message>
        <source>The command could not be started: %1</source>
        <translation>无法启动命令：%1</translation>
    </message>
    <message>
        <source>The command was stopped.</source>
        <translation>命令已停止。</translation>
    </message>
    <message>
        <source>The command crashed.</source>
        <translation>命令已崩溃。</translation>
    </message>
    <message>
        <source>The command failed with exit status %1.</source>
        <translation>命令失败，退出状态为 %1。</translation>
    </message>
    <message>
        <source>The command has finished.</source>
        <translation>命令已完成。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not available to a generator&apos;s script</source>
        <translation>生成器脚本不能使用“%1”</translation>
    </message>
    <message>
        <source>size must be a width and a height from 1 to %1, such as {48, 32}</source>
        <translation>size 必须是 1 到 %1 之间的宽度和高度，例如 {48, 32}</translation>
    </message>
    <message>
        <source>%1 needs a list of choices</source>
        <translation>%1 需要 choices 列表</translation>
    </message>
    <message>
        <source>%1 needs a default, or optional = true</source>
        <translation>%1 需要 default 或 optional = true</translation>
    </message>
    <message>
        <source>a script can have up to %1 parameters</source>
        <translation>一个脚本最多可有 %1 个参数</translation>
    </message>
    <message>
        <source>the script raised an error that is not a text</source>
        <translation>脚本抛出了非文本的错误</translation>
    </message>
    <message>
        <source>the script was stopped after %1 million steps. Look for a loop that never ends.</source>
        <translation>脚本在执行 %1 百万步后被停止。请检查是否有死循环。</translation>
    </message>
    <message>
        <source>the script was stopped after %1 seconds. Look for a loop that never ends.</source>
        <translation>脚本在运行 %1 秒后被停止。请检查是否有死循环。</translation>
    </message>
    <message>
        <source>the script made a string of more than %1 MiB</source>
        <translation>脚本创建了超过 %1 MiB 的字符串</translation>
    </message>
    <message>
        <source>the script needs more than %1 MiB of memory. Look for a table or a recursion that never stops growing.</source>
        <translation>脚本需要超过 %1 MiB 的内存。请检查是否有无限增长的表或递归。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>the script has no function generate(level, params)</source>
        <translation>脚本中没有函数 generate(level, params)</translation>
    </message>
    <message>
        <source>the script is missing</source>
        <translation>脚本缺失</translation>
    </message>
    <message>
        <source>a script can have up to %1 MiB</source>
        <translation>脚本最大为 %1 MiB</translation>
    </message>
    <message>
        <source>the text is not in UTF-8</source>
        <translation>文本不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>there is no entity type &quot;%1&quot;; the project has %2</source>
        <translation>没有实体类型“%1”；项目中有 %2</translation>
    </message>
    <message>
        <source>a script can add up to %1 entities to one cell</source>
        <translation>脚本最多可向一个格子添加 %1 个实体</translation>
    </message>
    <message>
        <source>write level:%1 with a colon</source>
        <translation>请用冒号写成 level:%1</translation>
    </message>
    <message>
        <source>there is no terrain &quot;%1&quot;; the project has %2</source>
        <translation>没有地形“%1”；项目中有 %2</translation>
    </message>
    <message>
        <source>there is no option &quot;%1&quot;; there are %2</source>
        <translation>没有选项“%1”；可用的有 %2</translation>
    </message>
    <message>
        <source>%1 must be a number, a text, true or false</source>
        <translation>%1 必须是数字、文本、true 或 false</translation>
    </message>
    <message>
        <source>%1 must be a list of up to %2 values</source>
        <translation>%1 必须是最多含 %2 个值的列表</translation>
    </message>
    <message>
        <source>Sto&amp;p the command</source>
        <translation>停止命令(&amp;P)</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The level was exported, but the command was not run. %1</source>
        <translation>关卡已导出，但命令未运行。%1</translation>
    </message>
    <message>
        <source>Run this project&apos;s command?

%1

This starts: %2
In the folder: %3

A command can do anything that you can, so run it only if you trust the project. You are asked again if the command changes.</source>
        <translation>要运行此项目的命令吗？

%1

将启动：%2
工作文件夹：%3

你能做的任何事，命令都能做，因此请只在信任此项目时运行。命令更改后会再次询问。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The command is running.</source>
        <translation>命令正在运行。</translation>
    </message>
    <message>
        <source>Export and r&amp;un</source>
        <translation>导出并运行(&amp;U)</translation>
    </message>
    <message>
        <source>Optional, such as: %1</source>
        <translation>可选，例如：%1</translation>
    </message>
    <message>
        <source>Export and run</source>
        <translation>导出并运行</translation>
    </message>
    <message>
        <source>Listing the layers…</source>
        <translation>正在列出图层…</translation>
    </message>
    <message>
        <source>File › Export and run shows here what your command prints.</source>
        <translation>使用“文件 › 导出并运行”后，命令的输出会显示在这里。</translation>
    </message>
    <message>
        <source>&amp;Help on what is under the pointer</source>
        <translation>指针所指内容的帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>It uses Qt %1, © The Qt Company Ltd and others, under the GNU LGPL 3. A download has the notices of all its libraries in the folder &quot;licenses&quot;.</source>
        <translation>本程序依照 GNU LGPL 3 使用 Qt %1，© The Qt Company Ltd 及其他贡献者。下载包的“licenses”文件夹中有其所有库的声明。</translation>
    </message>
    <message>
        <source>No page has these words. The manual is in English.</source>
        <translation>没有页面包含这些词。手册为英文。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 场景</translation>
    </message>
    <message>
        <source>In a Godot scene export, each of these becomes an instance of this scene</source>
        <translation>导出为 Godot 场景时，每个此类实体都会成为该场景的实例</translation>
    </message>
    <message>
        <source>All terrains and entities</source>
        <translation>所有地形和实体</translation>
    </message>
    <message>
        <source>Lua scripts</source>
        <translation>Lua 脚本</translation>
    </message>
    <message>
        <source>New script</source>
        <translation>新建脚本</translation>
    </message>
    <message>
        <source>The script could not be saved.</source>
        <translation>无法保存脚本。</translation>
    </message>
    <message>
        <source>The program that edits scripts</source>
        <translation>用于编辑脚本的程序</translation>
    </message>
    <message>
        <source>Choose a script</source>
        <translation>选择脚本</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>脚本(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New script…</source>
        <translation>新建脚本(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Add a script from a file…</source>
        <translation>从文件添加脚本(&amp;A)…</translation>
    </message>
    <message>
        <source>Copy the example %1…</source>
        <translation>复制样例 %1…</translation>
    </message>
    <message>
        <source>Open my scripts &amp;folder</source>
        <translation>打开我的脚本文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Choose the text &amp;editor…</source>
        <translation>选择文本编辑器(&amp;E)…</translation>
    </message>
    <message>
        <source>Run the saved script</source>
        <translation>运行已保存的脚本</translation>
    </message>
    <message>
        <source>Choose another file</source>
        <translation>选择其他文件</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Opens %1 in your text editor. Saving it generates the level again.</source>
        <translation>在文本编辑器中打开 %1。保存后会重新生成关卡。</translation>
    </message>
    <message>
        <source>Printed by the script</source>
        <translation>脚本的输出</translation>
    </message>
    <message>
        <source>This script is missing. The level is as it was saved, and can be edited but not rerolled.</source>
        <translation>此脚本缺失。关卡保持保存时的样子，可以编辑，但不能重新生成。</translation>
    </message>
    <message>
        <source>Or a script:</source>
        <translation>或使用脚本：</translation>
    </message>
    <message>
        <source>the script was stopped after %1 million steps without progress. Look for a loop that never ends, or call level:progress in a long one.</source>
        <translation>脚本执行 %1 百万步仍未报告进度，已被停止。请检查是否有死循环，或在耗时较长的循环中调用 level:progress。</translation>
    </message>
    <message>
        <source>this level was exported to %1 before, which is no longer updated. Move what you added there to %2, and delete %1</source>
        <translation>此关卡以前导出到 %1，该文件不再更新。请把你在其中添加的内容移到 %2，再删除旧文件</translation>
    </message>
    <message numerus="yes">
        <source>An area of %n cell(s) is cut off from the start.</source>
        <translation>
            <numerusform>一片 %n 格的区域与起点不连通。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An area of %n cell(s) is cut off from the largest one.</source>
        <translation>
            <numerusform>一片 %n 格的区域与最大的区域不连通。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This passage is too narrow for a character %n cell(s) wide.</source>
        <translation>
            <numerusform>此通道太窄，宽 %n 格的角色无法通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor here borders on empty cells, with no wall between.</source>
        <translation>这里的地板紧邻空白，中间没有墙。</translation>
    </message>
    <message>
        <source>The level has no start, so its jumps cannot be checked. Place a start.</source>
        <translation>关卡没有起点，因此无法检查跳跃。请放置起点。</translation>
    </message>
    <message>
        <source>The game is not proven to be playable: its moves, keys, doors and levers can be combined in too many ways to try them all.</source>
        <translation>未能证实游戏可通关：动作、钥匙、门和拉杆的组合太多，无法逐一尝试。</translation>
    </message>
    <message>
        <source>%1 cannot be collected: it is one of several keys that lie behind each other&apos;s doors.</source>
        <translation>%1与其他钥匙互相锁在对方的门后。</translation>
    </message>
    <message>
        <source>The player never has the items or moves to get into this area.</source>
        <translation>玩家始终得不到进入此区域所需的道具或动作。</translation>
    </message>
    <message>
        <source>A player who falls out of the level here dies, although the level below shows ground. Give this level a floor, or open the top row of that one.</source>
        <translation>虽然下方关卡显示为地面，但从这里掉出底部会死亡。请给本关卡加上地面，或打通下方关卡的最上一行。</translation>
    </message>
    <message numerus="yes">
        <source>This deadly stretch is %n cell(s), and the jump gets over %1.</source>
        <translation>
            <numerusform>这段致命地带长 %n 格，而跳跃只能越过 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ledge is %n cell(s) high, and the jump reaches %1.</source>
        <translation>
            <numerusform>这个高台高 %n 格，而跳跃只能达到 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes a jump of %n cell(s) to get up there, and the jump reaches %1.</source>
        <translation>
            <numerusform>上到那里需要跳 %n 格高，而跳跃只能达到 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes a longer jump from here: %n cell(s) across.</source>
        <translation>
            <numerusform>从这里需要跳得更远：横跨 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s), and the jump clears %1.</source>
        <translation>
            <numerusform>这个缺口宽 %n 格，而跳跃只能越过 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s) and ends %2 higher. At that height the jump clears %1.</source>
        <translation>
            <numerusform>这个缺口宽 %n 格，对面高出 %2 格。在该高度跳跃只能越过 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s) and ends %2 lower. At that height the jump clears %1.</source>
        <translation>
            <numerusform>这个缺口宽 %n 格，对面低 %2 格。在该高度跳跃只能越过 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of the layer &quot;%1&quot; have a collision shape or are marked solid, but do not block. The first is at %2,%3. To make them block, add them or their layer to what blocks.</source>
        <translation>
            <numerusform>图层“%1”中有图块带碰撞形状或被标记为实心，但不会阻挡。要让它们阻挡，请将这些图块或其图层加入阻挡设置。共 %n 格，第一格位于 %2,%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>The player never has the items or moves to get into this level.</source>
        <translation>玩家始终得不到进入此关卡所需的道具或动作。</translation>
    </message>
    <message>
        <source>That is not a gate. A gate is an entity that needs the item &quot;%1&quot;.</source>
        <translation>那不是闸门。闸门是需要道具“%1”的实体。</translation>
    </message>
    <message>
        <source>the custom data &quot;%1&quot; is taken, so the property of that name is in &quot;%2&quot;</source>
        <translation>自定义数据“%1”已被占用，因此同名属性放在“%2”中</translation>
    </message>
    <message>
        <source>this is not an LDtk level: it has no layerInstances</source>
        <translation>这不是 LDtk 关卡：缺少 layerInstances</translation>
    </message>
    <message>
        <source>the checks ignore &quot;%1&quot;, which is not a side-view rule</source>
        <translation>检查会忽略“%1”，它不是横版视角的规则</translation>
    </message>
    <message numerus="yes">
        <source>line %1: the height is %2, but the map has %n row(s)</source>
        <translation>
            <numerusform>第 %1 行：高度为 %2，但地图有 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1: the width is %2, but the map has %n column(s)</source>
        <translation>
            <numerusform>第 %1 行：宽度为 %2，但地图有 %n 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a text map has floor under each entity, so it leaves out %n that stand where nobody can walk, the first at %1,%2</source>
        <translation>
            <numerusform>文本地图中每个实体下方都是地板，因此已略去位于无法行走之处的实体。共 %n 个，第一个位于 %1,%2</numerusform>
        </translation>
    </message>
    <message>
        <source>the legend gives &quot;%1&quot; the meaning &quot;%2&quot;, which is not a terrain or an entity type</source>
        <translation>图例将“%1”定义为“%2”，但它不是地形或实体类型</translation>
    </message>
    <message>
        <source>in LÖVE, the collision will not fit the cells of this level. Its map loader STI makes an upright box of each collision tile, and ignores the offset of their layer</source>
        <translation>在 LÖVE 中，碰撞将与此关卡的格子不吻合。其地图加载器 STI 会把碰撞图块变成正立的矩形，并忽略其图层的偏移</translation>
    </message>
    <message>
        <source>in LÖVE, the flipped tiles of the layer &quot;%1&quot; will be out of place. Its map loader STI can flip only tiles that exactly fill an orthogonal cell</source>
        <translation>在 LÖVE 中，图层“%1”的翻转图块将会错位。其地图加载器 STI 只能翻转恰好填满正交格子的图块</translation>
    </message>
    <message>
        <source>in LÖVE, the tiles of the layer &quot;%1&quot; will not be scaled to the grid</source>
        <translation>在 LÖVE 中，图层“%1”的图块不会缩放到网格大小</translation>
    </message>
    <message>
        <source>in LÖVE, the smaller tiles of the layer &quot;%1&quot; will be drawn too high</source>
        <translation>在 LÖVE 中，图层“%1”中较小的图块会画得偏高</translation>
    </message>
    <message>
        <source>in LÖVE, the layer &quot;%1&quot; will be drawn without its blend mode</source>
        <translation>在 LÖVE 中，图层“%1”的混合模式不会生效</translation>
    </message>
    <message>
        <source>in LÖVE, the repeated image of the layer &quot;%1&quot; will cover only a part of the level</source>
        <translation>在 LÖVE 中，图层“%1”的重复图像只会覆盖关卡的一部分</translation>
    </message>
    <message>
        <source>in LÖVE, the layers above the tinted layer &quot;%1&quot; will lose their opacity</source>
        <translation>在 LÖVE 中，带色调的图层“%1”上方的图层会丢失不透明度</translation>
    </message>
    <message>
        <source>LÖVE&apos;s map loader STI hides only whole layers, so hidden sprites are moved to the layer &quot;%1&quot;</source>
        <translation>LÖVE 的地图加载器 STI 只能隐藏整个图层，因此隐藏的精灵图已移到图层“%1”</translation>
    </message>
    <message>
        <source>in LÖVE, tiles that have images of their own will be too dark where they are translucent</source>
        <translation>在 LÖVE 中，有独立图像的图块在半透明处会偏暗</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of the terrain &quot;%2&quot; is called &quot;%3&quot; on the tiles of terrain data</source>
        <translation>地形“%2”的属性“%1”在地形数据的图块上名为“%3”</translation>
    </message>
    <message>
        <source>this is an image, not a Tiled file</source>
        <translation>这是图像，不是 Tiled 文件</translation>
    </message>
    <message numerus="yes">
        <source>the data holds %n tile(s), but %1×%2 cells need %3</source>
        <translation>
            <numerusform>数据含 %n 个图块，但 %1×%2 格需要 %3 个</numerusform>
        </translation>
    </message>
    <message>
        <source>the file declares XML entities, which Tiled&apos;s files never do</source>
        <translation>Tiled 文件不应声明 XML 实体</translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s)</source>
        <translation>
            <numerusform>修复 %n 处</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rerolled selection(s)</source>
        <translation>
            <numerusform>重新生成的选区 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) marked as intended</source>
        <translation>
            <numerusform>标记为有意为之的问题 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tunnel(s) keep the paths through the selection open</source>
        <translation>
            <numerusform>穿过选区的通路保持畅通。隧道：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a step and what it places</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not used while &quot;%1&quot; is set.</source>
        <translation>设置了“%1”时不使用此项。</translation>
    </message>
    <message>
        <source>Used only while &quot;%1&quot; is set.</source>
        <translation>仅在设置了“%1”时使用。</translation>
    </message>
    <message>
        <source>Used only while &quot;%1&quot; is &quot;%2&quot;.</source>
        <translation>仅在“%1”为“%2”时使用。</translation>
    </message>
    <message numerus="yes">
        <source>The room %1 has %n connection(s), but the character can use only %3 of the sockets of its prefab &quot;%2&quot;.</source>
        <translation>
            <numerusform>房间 %1 有 %n 个连接，但其预制件“%2”中角色可通过的接口只有 %3 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 stands for &quot;%2&quot;, which has characters that the shell could run as code. Put your commands into a script file, and give it %1 as an argument.</source>
        <translation>%1 代表“%2”，其中有 shell 可能当作代码运行的字符。请把命令写入脚本文件，再把 %1 作为参数传给它。</translation>
    </message>
    <message>
        <source>%1 stands for &quot;%2&quot;, which the program would take for an option. Choose a name that does not begin with a hyphen.</source>
        <translation>%1 代表“%2”，程序会把它误当作选项。请选择不以连字符开头的名称。</translation>
    </message>
    <message>
        <source>The command starts one program, so &amp;&amp;, | and &gt; do not work in it. Put such commands into a script file, and enter that file as the command.</source>
        <translation>命令只启动一个程序，因此 &amp;&amp;、| 和 &gt; 不起作用。请把这类命令写入脚本文件，再把该文件填为命令。</translation>
    </message>
    <message>
        <source>The first word of the command is the program to start, and it cannot contain %1. Use that placeholder in an argument.</source>
        <translation>命令的第一个词是要启动的程序，其中不能含有 %1。请在参数中使用该占位符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be passed to a batch file safely, because it has a percent sign, a double quote or a line break.</source>
        <translation>“%1”含有百分号、双引号或换行符，批处理文件不会把它当作纯文本。</translation>
    </message>
    <message>
        <source>It is never placed. Raise its weight, its minimum or its maximum.</source>
        <translation>它永远不会被放置。请提高其权重、最小值或最大值。</translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of platform.</source>
        <translation>
            <numerusform>添加 %n 格平台。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of ladder.</source>
        <translation>
            <numerusform>添加 %n 格梯子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of platform and ladder.</source>
        <translation>
            <numerusform>添加 %n 格平台和梯子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open a path of %n cell(s).</source>
        <translation>
            <numerusform>打通一条 %n 格的通路。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill in %n cell(s).</source>
        <translation>
            <numerusform>填平 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add a wall of %n cell(s).</source>
        <translation>
            <numerusform>砌 %n 格墙。</numerusform>
        </translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of %2 cannot have the value %3</source>
        <translation>%2 的属性“%1”不能取值 %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, so the player cannot see that it kills. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1被画成了“%2”，因此玩家看不出它会致命。共 %n 格，第一格位于 %3,%4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, so the player cannot see that it blocks. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1被画成了“%2”，因此玩家看不出它会阻挡。共 %n 格，第一格位于 %3,%4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, although the player can pass through it. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1可以穿过，却被画成了“%2”。共 %n 格，第一格位于 %3,%4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, although it can be walked on. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1可以行走，却被画成了“%2”。共 %n 格，第一格位于 %3,%4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The script has changed since this level was generated. Regenerate to run it again.</source>
        <translation>生成此关卡之后脚本已更改。重新生成即可再次运行。</translation>
    </message>
    <message>
        <source>Nothing has been generated up to this point.</source>
        <translation>此时尚未生成任何内容。</translation>
    </message>
    <message>
        <source>The level now uses the rules of %1, with these warnings:</source>
        <translation>关卡已采用 %1 的规则，但有以下警告：</translation>
    </message>
    <message numerus="yes">
        <source>%1. %2 of %3 (%n tile(s))</source>
        <translation>
            <numerusform>%1. %3 的 %2（图块：%n）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n tile(s) into terrain. Left as tiles: %1. Newly drawn: %2.</source>
        <translation>
            <numerusform>转为地形的图块：%n。仍为图块：%1。重新绘制：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 masks are missing.</source>
        <translation>
            <numerusform>缺失的掩码：%n/%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Bold terrains are used in this level.</source>
        <translation>粗体的地形是此关卡用到的。</translation>
    </message>
    <message numerus="yes">
        <source>One tile for each cell, from %n variant(s).</source>
        <translation>
            <numerusform>每格一个图块。变体：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Autotiled, but %n mask(s) have no tile.</source>
        <translation>
            <numerusform>自动图块。缺失的掩码：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>帧数：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) picked. A change applies to them all.</source>
        <translation>
            <numerusform>已选图块：%n。更改会应用于所有这些图块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transition(s) are missing. Click one to see it.</source>
        <translation>
            <numerusform>此集缺少的过渡：%n。单击可查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>The program to start after the export, and its arguments. Put double quotes around a path with spaces; a placeholder such as {file} needs none. The program starts in the project&apos;s folder.</source>
        <translation>程序及其参数。含空格的项要加双引号；占位符不需要。命令在项目文件夹中运行，不经过 shell。</translation>
    </message>
    <message>
        <source>File › Export uses these settings from now on. Export and run also starts the command, such as your game, after it fills in any of these placeholders: %1.</source>
        <translation>此后“文件 › 导出”会沿用这些设置。“导出并运行”还会启动命令（例如你的游戏），并先填入这些占位符：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n gate(s) wired. Change…</source>
        <translation>
            <numerusform>已接线：%n。更改…</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift even rows or columns</source>
        <translation>错开偶数行列</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) selected. A change applies to them all.</source>
        <translation>
            <numerusform>已选择 %n 个对象。更改将应用于所有这些对象。</numerusform>
        </translation>
    </message>
    <message>
        <source>Default properties</source>
        <translation>默认属性</translation>
    </message>
    <message>
        <source>Every level has these properties. Set one level&apos;s values in the Inspector.</source>
        <translation>每个关卡都有这些属性。请在检查器中设置各关卡的值。</translation>
    </message>
    <message numerus="yes">
        <source>Region %1: %n cell(s)</source>
        <translation>
            <numerusform>区域 %1，格数：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n smaller region(s)</source>
        <translation>
            <numerusform>更小的区域：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) would split their region if blocked</source>
        <translation>
            <numerusform>堵住后会分割区域的格子：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) with only one way out</source>
        <translation>
            <numerusform>只有一条出路的格子：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n 个房间</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) opened</source>
        <translation>
            <numerusform>打通的格子：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) closed</source>
        <translation>
            <numerusform>封闭的格子：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of platform or ladder added</source>
        <translation>
            <numerusform>已添加平台或梯子：%n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entities moved, added or removed</source>
        <translation>
            <numerusform>移动、添加或移除的实体：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) change only on hidden or collision layers, and need their art redrawn.</source>
        <translation>
            <numerusform>只在隐藏图层或碰撞图层上改变、需要重绘美术的格子：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not fixed.</source>
        <translation>
            <numerusform>其他未修复的问题：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>修复：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use this movement in all %n level(s)</source>
        <translation>
            <numerusform>对全部 %n 个关卡使用此移动规则</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) follow from this…</source>
        <translation>
            <numerusform>由此引起的问题还有 %n 个…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more, not listed</source>
        <translation>
            <numerusform>另有 %n 项未列出</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) were marked as intended under another seed or other steps. The marks return with those.</source>
        <translation>
            <numerusform>已搁置的“有意为之”标记：%n。换回标记时所用的种子和步骤，即可找回相应标记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) through the whole world</source>
        <translation>
            <numerusform>走完整个世界的步数：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>步数：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), at a cost of %1</source>
        <translation>
            <numerusform>步数：%n，代价：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to land</source>
        <translation>
            <numerusform>落点：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest route has %n step(s)</source>
        <translation>
            <numerusform>最少步数：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s to the exit</source>
        <translation>到达出口用时：%1 秒</translation>
    </message>
    <message numerus="yes">
        <source>%n death(s)</source>
        <translation>
            <numerusform>死亡次数：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>The way is the chain of rooms from the start to the exit. Side rooms branch off it.</source>
        <translation>主路从起点房间通往出口房间。支线房间位于主路旁。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n socket(s) at doors and gaps. Click the outline to add more.</source>
        <translation>
            <numerusform>在门和缺口处找到的接口：%n。单击轮廓可添加更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n built-in prefab(s).</source>
        <translation>
            <numerusform>已恢复的内置预制件：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is used for %n room(s).</source>
        <translation>
            <numerusform>由“%1”构成的房间：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)
Edit…</source>
        <translation>
            <numerusform>房间：%n
编辑…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) selected</source>
        <translation>
            <numerusform>已选房间：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n socket(s))</source>
        <translation>
            <numerusform>%1（接口：%n）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n connection(s) selected</source>
        <translation>
            <numerusform>已选连接：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>This level has no recipe. Add a step to generate under your paint and around your locks. A step covers an imported map until you remove it. With cells selected, it changes only those.</source>
        <translation>此关卡没有配方。步骤会在手绘之下、锁定内容周围生成。它会盖住来自其他文件的内容，直到移除该步骤。若已选中格子，则只会改动这些格子。</translation>
    </message>
    <message>
        <source>Each level can then switch this group on or off in the list.</source>
        <translation>启用后，每个关卡都可在列表中单独勾选此组。</translation>
    </message>
    <message>
        <source>The group applies to the levels whose biome property has one of these values.</source>
        <translation>此组适用于生物群系属性为这些值之一的关卡。</translation>
    </message>
    <message>
        <source>Biome property</source>
        <translation>群系属性</translation>
    </message>
    <message>
        <source>A property of the levels that switches this layer&apos;s groups on and off</source>
        <translation>关卡的一个属性，用于开关此图层的各组</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>匹配：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) fail</source>
        <translation>
            <numerusform>其他未通过检查的关卡：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>节点数：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Group of properties</source>
        <translation>属性组</translation>
    </message>
    <message>
        <source>Add property…</source>
        <translation>添加属性…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n error(s))</source>
        <translation>
            <numerusform>%1（错误：%n）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) to the exit</source>
        <translation>
            <numerusform>到出口共 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many routes to find the shortest.</source>
        <translation>走法太多，无法找出最短的。</translation>
    </message>
    <message numerus="yes">
        <source>You and another program have both changed %n cell(s), object(s) or value(s). Your changes are kept.</source>
        <translation>
            <numerusform>双方更改了相同的内容，已保留你的更改。冲突的格子、对象和值：%n。</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON 不支持注释</translation>
    </message>
    <message>
        <source>a comma must not come before a closing bracket</source>
        <translation>右括号前不能有逗号</translation>
    </message>
    <message>
        <source>rules place more tiles in layers with another grid than the limit of %1</source>
        <translation>规则在网格不同的图层中放置的图块超过上限 %1</translation>
    </message>
    <message>
        <source>there are more levels than the limit of %1</source>
        <translation>关卡数超过上限 %1</translation>
    </message>
    <message>
        <source>with its level files, the project is larger than the limit of %1 MiB</source>
        <translation>项目连同其关卡文件超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>there are more classes and enums than the limit of %1</source>
        <translation>类和枚举的数量超过上限 %1</translation>
    </message>
    <message>
        <source>the class has more members than the limit of %1</source>
        <translation>类的成员数超过上限 %1</translation>
    </message>
    <message>
        <source>it takes too many steps to compare with the name %1</source>
        <translation>与名称 %1 比较所需的步数过多</translation>
    </message>
    <message>
        <source>the world has more patterns than the limit of %1</source>
        <translation>世界的匹配模式数超过上限 %1</translation>
    </message>
    <message>
        <source>a graph can name its rooms and connections at most %1 times</source>
        <translation>房间图中提及房间和连接的次数最多为 %1 次</translation>
    </message>
    <message>
        <source>a room or a connection can have at most %1 attributes</source>
        <translation>一个房间或连接最多只能有 %1 个属性</translation>
    </message>
    <message>
        <source>the attributes of all rooms and connections can have at most %1 characters</source>
        <translation>所有房间和连接的属性合计最多 %1 个字符</translation>
    </message>
    <message>
        <source>outside strings and comments, Lua takes only ASCII characters and plain spaces</source>
        <translation>在字符串和注释之外，Lua 只接受 ASCII 字符和普通空格</translation>
    </message>
    <message>
        <source>Choose a file in your Godot project. Godot needs no add-on, and later exports keep what you add to the scene.</source>
        <translation>请选择 Godot 项目中的文件。Godot 无需插件，以后导出时也会保留你添加到场景中的内容。</translation>
    </message>
    <message>
        <source>Godot needs the add-on YATI for a Tiled map. The format &quot;Godot scene&quot; needs none.</source>
        <translation>Godot 需要 YATI 插件才能读取 Tiled 地图。“Godot 场景”格式则不需要。</translation>
    </message>
    <message>
        <source>More tiles, stacked on &quot;%1&quot;</source>
        <translation>叠在“%1”上的更多图块</translation>
    </message>
    <message>
        <source>The sky or the back wall</source>
        <translation>天空或背景墙</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Water and grass</source>
        <translation>水和草</translation>
    </message>
    <message>
        <source>What stands on the ground</source>
        <translation>地面上的东西</translation>
    </message>
    <message>
        <source>The shadows of walls</source>
        <translation>墙的阴影</translation>
    </message>
    <message>
        <source>The picture of the walls</source>
        <translation>墙的图像</translation>
    </message>
    <message>
        <source>Decoration on top</source>
        <translation>顶层装饰</translation>
    </message>
    <message>
        <source>Hidden: the terrain of each cell</source>
        <translation>隐藏：每格的地形</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>&amp;Fix the chosen or first problem</source>
        <translation>修复所选或第一个问题(&amp;F)</translation>
    </message>
    <message>
        <source>Jump and goal…</source>
        <translation>跳跃和目标…</translation>
    </message>
    <message>
        <source>Movement and goal…</source>
        <translation>移动和目标…</translation>
    </message>
    <message>
        <source>Hide the first steps</source>
        <translation>隐藏入门指引</translation>
    </message>
    <message>
        <source>&amp;First steps</source>
        <translation>入门指引(&amp;F)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Sunken shrine</source>
        <translation>沉没的神殿</translation>
    </message>
    <message>
        <source>A dungeon around a hand-made room.</source>
        <translation>围绕手绘房间生成的地牢。</translation>
    </message>
    <message>
        <source>The shrine with the moat was painted by hand, and locked.</source>
        <translation>带护城河的神殿是手绘的，并已锁定。</translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation>瞭望塔</translation>
    </message>
    <message>
        <source>A platformer with proven jumps.</source>
        <translation>跳跃经过验证的平台跳跃关卡。</translation>
    </message>
    <message>
        <source>The tower with the ladder was painted by hand, and locked.</source>
        <translation>带梯子的塔是手绘的，并已锁定。</translation>
    </message>
    <message>
        <source>Smugglers&apos; isle</source>
        <translation>走私者之岛</translation>
    </message>
    <message>
        <source>A world of three linked levels.</source>
        <translation>由三个相连关卡组成的世界。</translation>
    </message>
    <message>
        <source>The pier on the island was painted by hand, and locked.</source>
        <translation>岛上的码头是手绘的，并已锁定。</translation>
    </message>
    <message>
        <source>Hedge garden</source>
        <translation>树篱花园</translation>
    </message>
    <message>
        <source>A Tiled map with its own tileset.</source>
        <translation>自带图块集的 Tiled 地图。</translation>
    </message>
    <message>
        <source>The pond and the path were drawn by hand. The hedges are generated in the map&apos;s own tiles.</source>
        <translation>池塘和小路是手绘的。树篱是用地图自带的图块生成的。</translation>
    </message>
    <message>
        <source>Export for Godot, Tiled or another engine. After the first time, Export repeats it with no questions.</source>
        <translation>导出到 Godot、Tiled 或其他引擎。第一次之后，“导出”会直接重复，不再询问。</translation>
    </message>
    <message>
        <source>The dotted route is proven with the character&apos;s jump. Enter the jump of your game, and the verdict follows.</source>
        <translation>虚线路线已按角色的跳跃验证。输入你游戏中的跳跃，结论会随之更新。</translation>
    </message>
    <message>
        <source>Set the jump…</source>
        <translation>设置跳跃…</translation>
    </message>
    <message>
        <source>The dotted line is the proven route to the exit. Paint a wall across it: Problems says at once what is cut off, and offers a fix.</source>
        <translation>虚线是已验证的通往出口的路线。画一道墙挡住它：“问题”面板会立即指出哪里不连通，并提供修复。</translation>
    </message>
    <message>
        <source>The world view shows all levels. To link two, drag there from the dot of an exit to a dot in the other level.</source>
        <translation>世界视图显示所有关卡。要链接两个关卡，请在那里从出口的圆点拖到另一关卡的圆点。</translation>
    </message>
    <message>
        <source>World view</source>
        <translation>世界视图</translation>
    </message>
    <message>
        <source>Linked levels are checked as one game, with their keys and doors. You can walk from one into the next.</source>
        <translation>相连的关卡连同钥匙和门会作为一个游戏来检查。你可以从一关走进下一关。</translation>
    </message>
    <message>
        <source>Paint with the Tiles panel, or with the map&apos;s terrains in the Palette. Save changes only what you edited in the file.</source>
        <translation>用“图块”面板或调色板中地图自带的地形来绘制。保存时只改动文件中你编辑过的部分。</translation>
    </message>
    <message>
        <source>Say which layers or tiles block, and Problems tells whether the map can be played.</source>
        <translation>指定哪些图层或图块会阻挡，“问题”面板就会告诉你地图能否通关。</translation>
    </message>
    <message>
        <source>To generate a part of the map in its own tiles, select cells and add a step in the Generator panel.</source>
        <translation>要用地图自带的图块生成一部分地图，请选择格子，再在“生成器”面板中添加步骤。</translation>
    </message>
    <message>
        <source>Show the Generator</source>
        <translation>显示生成器</translation>
    </message>
    <message>
        <source>Choose something in the Palette, and drag on the level to paint it.</source>
        <translation>在调色板中选择一项，然后在关卡上拖动来绘制。</translation>
    </message>
    <message>
        <source>A new seed makes another level. What you have painted stays.</source>
        <translation>新种子会生成另一个关卡。你画的内容会保留。</translation>
    </message>
    <message>
        <source>Try a new seed</source>
        <translation>试试新种子</translation>
    </message>
    <message>
        <source>To draw the level in your own art, choose a sheet of tiles or a Tiled tileset.</source>
        <translation>要用自己的美术绘制关卡，请选择图集或 Tiled 图块集。</translation>
    </message>
    <message>
        <source>Use my own art…</source>
        <translation>使用我的美术…</translation>
    </message>
    <message>
        <source>%1 Hand work survives Regenerate and every new seed.</source>
        <translation>%1重新生成或换任何种子，手动编辑都会保留。</translation>
    </message>
    <message>
        <source>The verdict is for the whole game. The world view shows its levels and their links.</source>
        <translation>结论针对整个游戏。世界视图显示其关卡和链接。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>These levels are not one game yet. Drag from the dot of an exit to a dot in another level, or push two levels together.</source>
        <translation>这些关卡还不是一个游戏。请从出口的圆点拖到另一关卡的圆点，或把两个关卡靠在一起。</translation>
    </message>
    <message>
        <source>Double-click beside the level to add another, and then link the two.</source>
        <translation>在关卡旁边双击以添加另一个关卡，然后链接两者。</translation>
    </message>
    <message>
        <source>Every tile with these terrains</source>
        <translation>带有这些地形的所有图块</translation>
    </message>
    <message>
        <source>Only the export settings are new. If you do not save them, the next export asks for them again.</source>
        <translation>只有导出设置是新的。如果不保存，下次导出时会再次询问。</translation>
    </message>
    <message>
        <source>it has several levels, and a map&apos;s data file has one</source>
        <translation>它有多个关卡，而地图的数据文件只能有一个</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已编辑）</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>已取消。没有任何更改。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Placeholders show for missing art. Nothing is lost.</source>
        <translation>缺失的美术以占位图显示。内容不会丢失。</translation>
    </message>
    <message>
        <source>Pixels of this colour are not drawn. Right-click the sheet to pick it.</source>
        <translation>此颜色的像素不会绘制。右键单击图集可拾取颜色。</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Right-click the sheet to pick it.</source>
        <translation>右键单击图集可拾取颜色。</translation>
    </message>
    <message>
        <source>The tiles for %1 are blank, so it would be invisible. Choose others.</source>
        <translation>%1的图块是空白的，因此将不可见。请选择其他图块。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) for %1 are blank, so it will have holes.</source>
        <translation>
            <numerusform>%1有 %n 个图块是空白的，因此会出现空洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Misleading art</source>
        <translation>有误导的美术</translation>
    </message>
    <message>
        <source>The number says how often the level needs the tile.</source>
        <translation>数字表示关卡需要该图块的次数。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>New ground</source>
        <translation>新地面</translation>
    </message>
    <message>
        <source>New feature</source>
        <translation>新地物</translation>
    </message>
    <message>
        <source>New entity type</source>
        <translation>新实体类型</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a text editor…</source>
        <translation>选择文本编辑器…</translation>
    </message>
    <message>
        <source>No text editor could open %1.</source>
        <translation>没有文本编辑器能打开 %1。</translation>
    </message>
    <message>
        <source>If no text editor has opened, choose one, or open %1 yourself.</source>
        <translation>如果没有打开文本编辑器，请选择一个，或自行打开 %1。</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A player who comes here without %1 can never reach the exit.</source>
        <translation>玩家没带%1来到这里，就再也到不了出口。</translation>
    </message>
    <message>
        <source>%1: a preset has no such key</source>
        <translation>%1：预设中没有这个键</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; get no passage, because it would lead around a locked door. To join them anyway, paint an opening at their border.</source>
        <translation>“%1”和“%2”之间不会打通通道，因为它会绕过上锁的门。若仍要连通，请在它们的边界上绘制一个开口。</translation>
    </message>
    <message>
        <source>The old place of what you moved is filled</source>
        <translation>填上所移动区域的原位置</translation>
    </message>
    <message>
        <source>The old place of an area that you moved is filled with the terrain around it. Remove this to get back what was there. Another seed generates that place anew.</source>
        <translation>你移动的区域，其原位置已用周围的地形填上。移除此项即可找回原有内容。其他种子会重新生成该位置。</translation>
    </message>
    <message>
        <source>Move from %1</source>
        <translation>移出 %1</translation>
    </message>
    <message numerus="yes">
        <source>Your edits blocked a way, so %n cell(s) at %1,%2 were changed. If you meant to block it, undo, and mark the problem as intended.</source>
        <translation>
            <numerusform>你的编辑挡住了一条路，因此更改了 %1,%2 处的 %n 个格子。如果你本意如此，请撤销，并将该问题标记为有意为之。</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile layer has any tiles</source>
        <translation>图块层中没有任何图块</translation>
    </message>
</context>
<context>
    <name>mapwright::BspGenerator</name>
    <message>
        <source>Tunnels lead around fixed cells and to their doors</source>
        <translation>隧道绕过固定的内容，并通到它的门</translation>
    </message>
    <message>
        <source>No room fits. Try smaller rooms or a larger area.</source>
        <translation>放不下任何房间。请缩小房间或扩大范围。</translation>
    </message>
    <message>
        <source>The whole map is one part</source>
        <translation>整张地图是一个分区</translation>
    </message>
    <message>
        <source>Parts too large for one room are divided, which makes %1</source>
        <translation>分割对一个房间来说过大的分区，得到 %1 个</translation>
    </message>
    <message>
        <source>A corridor joins the halves of each division at depth %1</source>
        <translation>走廊连接第 %1 层每次分割的两半</translation>
    </message>
    <message>
        <source>Doors, pillars, pools and the start are put in</source>
        <translation>放入门、柱子、水池和起点</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>空间分割</translation>
    </message>
    <message>
        <source>Halls and corridors that fill the map, from dividing it again and again.</source>
        <translation>反复分割地图，得到布满地图的厅室和走廊。</translation>
    </message>
    <message>
        <source>Minimum room size</source>
        <translation>最小房间</translation>
    </message>
    <message>
        <source>The minimum length of a room&apos;s side, in floor cells. Wide corridors raise it to twice their width plus 2.</source>
        <translation>房间每边地板的最少格数。走廊较宽时，会提高到其宽度的两倍加 2。</translation>
    </message>
    <message>
        <source>Maximum room size</source>
        <translation>最大房间</translation>
    </message>
    <message>
        <source>The maximum length of a room&apos;s side, in floor cells. Larger parts of the map are divided.</source>
        <translation>房间每边地板的最多格数。更大的分区会被分割。</translation>
    </message>
    <message>
        <source>Fullness</source>
        <translation>填充度</translation>
    </message>
    <message>
        <source>The minimum percentage of its part&apos;s width and height that a room fills. Lower values give longer corridors.</source>
        <translation>房间至少占所在分区宽高的多少。越小走廊越长。</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>走廊宽度</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>The percentage of neighbouring rooms that get a corridor although they are joined already.</source>
        <translation>已连通的相邻房间中再加一条走廊的比例。</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门</translation>
    </message>
    <message>
        <source>The chance of a door where a corridor meets a room.</source>
        <translation>走廊与房间相接处有门的概率。</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>The chance that a large room has rows of pillars.</source>
        <translation>大房间有柱廊的概率。</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>水池</translation>
    </message>
    <message>
        <source>The chance that a large room without pillars has a pool.</source>
        <translation>没有柱子的大房间有水池的概率。</translation>
    </message>
    <message>
        <source>Cut corners</source>
        <translation>允许切角</translation>
    </message>
    <message>
        <source>The chance that a room without pillars has its corners filled in.</source>
        <translation>没有柱子的房间四角被填上的概率。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>The terrain of walls and pillars.</source>
        <translation>墙壁和柱子的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain of rooms and corridors.</source>
        <translation>房间和走廊的地形。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>The terrain of doors.</source>
        <translation>门的地形。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>The terrain of pools.</source>
        <translation>水池的地形。</translation>
    </message>
    <message>
        <source>In cells, and never less than the character&apos;s width. Only corridors one cell wide get doors.</source>
        <translation>以格为单位，不会小于角色宽度。只有一格宽的走廊才有门。</translation>
    </message>
    <message numerus="yes">
        <source>The parts that have space get %n room(s)</source>
        <translation>
            <numerusform>每个放得下的分区各得一个房间：共 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loops join %1 of %n other pair(s) of neighbours</source>
        <translation>
            <numerusform>环路：其余 %n 对相邻房间中连接了 %1 对</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::CaveGenerator</name>
    <message>
        <source>The cave has no floor to put the start on. Try fewer walls or a larger level.</source>
        <translation>洞穴中没有可放置起点的地板。请尝试减少墙壁或增大关卡。</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Winding caverns, smoothed out of random noise.</source>
        <translation>由随机噪声平滑而成的蜿蜒洞穴。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙壁比例</translation>
    </message>
    <message>
        <source>The chance that a cell starts as wall. More gives tighter caves.</source>
        <translation>格子初始为墙壁的概率。越高，洞穴越狭窄。</translation>
    </message>
    <message>
        <source>Opening passes</source>
        <translation>开凿次数</translation>
    </message>
    <message>
        <source>Passes that smooth the walls and also break up wide halls.</source>
        <translation>既平滑墙壁、又分隔宽阔大厅的处理次数。</translation>
    </message>
    <message>
        <source>Smoothing passes</source>
        <translation>平滑次数</translation>
    </message>
    <message>
        <source>Final passes that only smooth the walls.</source>
        <translation>最后只平滑墙壁的处理次数。</translation>
    </message>
    <message>
        <source>Wall stays at</source>
        <translation>留墙阈值</translation>
    </message>
    <message>
        <source>A wall stays if at least this many of its 8 neighbours are walls.</source>
        <translation>周围 8 格中的墙壁不少于此数时，墙壁保留。</translation>
    </message>
    <message>
        <source>Wall grows at</source>
        <translation>成墙阈值</translation>
    </message>
    <message>
        <source>Floor becomes wall if at least this many of its 8 neighbours are walls.</source>
        <translation>周围 8 格中的墙壁不少于此数时，地板变为墙壁。</translation>
    </message>
    <message>
        <source>Hall splits at</source>
        <translation>分隔阈值</translation>
    </message>
    <message>
        <source>In an opening pass, floor also becomes wall if at most this many cells of its 5×5 block are walls.</source>
        <translation>开凿时，若所在 5×5 范围内的墙壁不多于此数，地板也会变为墙壁。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>The terrain of the walls.</source>
        <translation>墙壁所用的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain between the walls.</source>
        <translation>墙壁之间的地形。</translation>
    </message>
    <message>
        <source>Noise: each cell is wall with a chance of %1%</source>
        <translation>噪声：每个格子有 %1% 的概率成为墙壁</translation>
    </message>
    <message>
        <source>Opening pass %1 of %2: walls clump, and wide halls are broken up</source>
        <translation>开凿 %1/%2：墙壁聚拢，宽阔的大厅被分隔</translation>
    </message>
    <message>
        <source>Smoothing pass %1 of %2: single walls disappear, and small gaps fill in</source>
        <translation>平滑 %1/%2：零散的墙壁消失，凹角被填平</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Whether the cave holds a start. One that is entered from another level needs none.</source>
        <translation>洞穴中是否有起点。从其他关卡进入的洞穴不需要起点。</translation>
    </message>
</context>
<context>
    <name>mapwright::ClimbableGenerator</name>
    <message>
        <source>Platforms and ladders lead to the entities and ledges</source>
        <translation>平台和梯子通往各实体和高台</translation>
    </message>
    <message>
        <source>Every pit has a way out</source>
        <translation>每个坑都有出路</translation>
    </message>
    <message>
        <source>Make climbable</source>
        <translation>使其可攀登</translation>
    </message>
    <message>
        <source>Makes any shape a platformer level: puts entities on the ground, and adds platforms and ladders that fit the jump.</source>
        <translation>把任意形状变成平台跳跃关卡：将实体放到地面上，并添加与跳跃能力相称的平台和梯子。</translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>The percentage of the level in which climbs are ladders. In the rest they are platforms.</source>
        <translation>关卡中用梯子向上的区域所占的百分比。其余区域使用平台。</translation>
    </message>
    <message>
        <source>Platform width</source>
        <translation>平台宽度</translation>
    </message>
    <message>
        <source>How many cells wide a platform is. One that nearly meets a wall grows to it.</source>
        <translation>平台宽多少格。快碰到墙的平台会延伸到墙边。</translation>
    </message>
    <message>
        <source>Shortest ledge</source>
        <translation>最短高台</translation>
    </message>
    <message>
        <source>Ground of at least this many cells in a row gets a way to it, even if nothing stands there.</source>
        <translation>连续至少这么多格的地面都会有路可达，即使上面什么也没有。</translation>
    </message>
    <message>
        <source>Smallest cavern</source>
        <translation>最小洞室</translation>
    </message>
    <message>
        <source>A closed space of at least this many cells gets a tunnel to the rest. A smaller one is filled in, unless it holds an entity, paint or a lock.</source>
        <translation>至少有这么多格的封闭空间会有隧道通往其余部分。更小的会被填平，除非其中有实体、手绘或锁定。</translation>
    </message>
    <message>
        <source>Start and exit</source>
        <translation>起点和出口</translation>
    </message>
    <message>
        <source>Adds a start and an exit, far apart, if the level lacks them.</source>
        <translation>如果关卡缺少起点和出口，就在相距较远的位置添加。</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>The terrain of platforms.</source>
        <translation>平台的地形。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>The terrain of ladders.</source>
        <translation>梯子的地形。</translation>
    </message>
    <message>
        <source>it needs a level in side view</source>
        <translation>需要横版视角的关卡</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; is not a platform in side view</source>
        <translation>地形“%1”在横版视角下不是平台</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; is not a ladder in side view</source>
        <translation>地形“%1”在横版视角下不是梯子</translation>
    </message>
    <message>
        <source>The caverns are joined</source>
        <translation>各洞室已连通</translation>
    </message>
    <message>
        <source>The entities stand on the ground</source>
        <translation>实体立于地面</translation>
    </message>
    <message>
        <source>There is no free ground for &quot;%1&quot; to stand on.</source>
        <translation>没有可供“%1”放置的空闲地面。</translation>
    </message>
    <message>
        <source>Remove what floats</source>
        <translation>移除悬空物</translation>
    </message>
    <message>
        <source>Removes water that nothing holds, and grass, roads, trees and props with nothing under them.</source>
        <translation>移除无处盛放的水，以及下方没有支撑的草地、道路、树木和景物。</translation>
    </message>
</context>
<context>
    <name>mapwright::ConnectGenerator</name>
    <message>
        <source>Tunnel %1 of %2</source>
        <translation>隧道 %1/%2</translation>
    </message>
    <message>
        <source>No tunnel can reach this region without cutting paint or locks, or leaving the step&apos;s area. Leave a gap around it.</source>
        <translation>不穿过手绘或锁定内容、不超出步骤范围，隧道就无法到达此区域。请在它周围留出空隙。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连通</translation>
    </message>
    <message>
        <source>Joins all regions with tunnels and bridges, around paint and locks.</source>
        <translation>用隧道和桥连接所有区域，并绕开手绘和锁定内容。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>The percentage of the tunnels between neighbouring regions that are dug although they are not needed.</source>
        <translation>相邻区域间并非必需却仍会挖掘的隧道比例。</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>蜿蜒度</translation>
    </message>
    <message>
        <source>How much tunnels curve. At 0 they are straight corridors.</source>
        <translation>隧道的蜿蜒程度。为 0 时是笔直的走廊。</translation>
    </message>
    <message>
        <source>Minimum region size</source>
        <translation>最小区域</translation>
    </message>
    <message>
        <source>Regions of fewer cells are filled in, unless they hold an entity, paint or a lock.</source>
        <translation>格数更少的区域会被填平，除非其中有实体、手绘或锁定内容。</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>The terrain of tunnels. With none, each continues the ground that it starts from.</source>
        <translation>隧道的地形。不指定时，各自沿用出发处的地面。</translation>
    </message>
    <message>
        <source>The ground beside it</source>
        <translation>旁边的地面</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>A feature that is laid over its own ground, such as water, in place of digging.</source>
        <translation>铺在其所在地面（如水）之上以代替挖掘的地物。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>The terrain that lines tunnels and floor beside empty cells.</source>
        <translation>砌在紧邻空格子的隧道和地板旁的地形。</translation>
    </message>
    <message>
        <source>the terrain of its tunnels cannot be walked on</source>
        <translation>其隧道的地形不可行走</translation>
    </message>
    <message>
        <source>How many cells wide tunnels and bridges are. They are never narrower than the character.</source>
        <translation>隧道和桥宽多少格。不会比角色窄。</translation>
    </message>
    <message numerus="yes">
        <source>The character fits into %n region(s)</source>
        <translation>
            <numerusform>容得下角色的区域：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level has %n walkable region(s)</source>
        <translation>
            <numerusform>可行走区域：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled %n pocket(s) of fewer than %1 cells</source>
        <translation>
            <numerusform>已填平的不足 %1 格的孤立区：%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::EndpointsGenerator</name>
    <message>
        <source>The start and the exit stay in place</source>
        <translation>起点和出口保持原位</translation>
    </message>
    <message>
        <source>The start goes to a far end</source>
        <translation>起点放到远端</translation>
    </message>
    <message>
        <source>There is no free cell within reach for &quot;%1&quot; to stand on.</source>
        <translation>可到达的范围内没有可供“%1”放置的空闲格子。</translation>
    </message>
    <message>
        <source>Start and exit</source>
        <translation>起点和出口</translation>
    </message>
    <message>
        <source>Puts the start and the exit a long walk apart, and keeps any placed by hand.</source>
        <translation>让起点和出口相距较远，并保留手动放置的。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The minimum distance to each end, as a percentage of the longest walk. Lower values give more random places.</source>
        <translation>两端的距离至少为最长路程的这一比例。越小越随机。</translation>
    </message>
    <message>
        <source>Keep the start</source>
        <translation>保留起点</translation>
    </message>
    <message>
        <source>Leaves the start where an earlier step put it.</source>
        <translation>让起点留在之前步骤放置的位置。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Any bare ground</source>
        <translation>任意空地</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The entity type of the start.</source>
        <translation>起点的实体类型。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>The entity type of the exit.</source>
        <translation>出口的实体类型。</translation>
    </message>
    <message>
        <source>The terrain that both stand on if they can. With none, any walkable ground with nothing on it is used.</source>
        <translation>两者优先位于的地形。不指定时，任何空着的可行走地面均可。</translation>
    </message>
    <message numerus="yes">
        <source>The exit is %n step(s) from the start</source>
        <translation>
            <numerusform>出口距起点 %n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::GraphGenerator</name>
    <message>
        <source>the room &quot;%1&quot; is too small for all that it holds</source>
        <translation>房间“%1”太小，放不下其中的所有东西</translation>
    </message>
    <message>
        <source>The room &quot;%1&quot; is locked, so &quot;%2&quot; cannot be added to it.</source>
        <translation>房间“%1”已锁定，因此无法向其中添加“%2”。</translation>
    </message>
    <message>
        <source>Dungeon from a graph</source>
        <translation>房间图地牢</translation>
    </message>
    <message>
        <source>Rooms, loops, keys and locks, joined exactly as in a graph that you draw or that it invents.</source>
        <translation>房间、环路、钥匙和锁，完全按照你绘制或自动构思的房间图连接。</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>房间图</translation>
    </message>
    <message>
        <source>The rooms and their connections. Without a graph, each seed invents one.</source>
        <translation>房间及其连接。若没有房间图，每个种子会自动构思一个。</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间数</translation>
    </message>
    <message>
        <source>How many rooms an invented graph has.</source>
        <translation>自动构思的房间图有多少个房间。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>In an invented graph, the chance of a further connection between neighbouring rooms.</source>
        <translation>在自动构思的房间图中，相邻房间之间多一条连接的概率。</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>捷径</translation>
    </message>
    <message>
        <source>The most one-way connections that lead back towards the start of an invented graph.</source>
        <translation>在自动构思的房间图中，通回起点方向的单向连接最多有几条。</translation>
    </message>
    <message>
        <source>Coloured keys</source>
        <translation>彩色钥匙</translation>
    </message>
    <message>
        <source>How many doors of an invented graph need a key of their own.</source>
        <translation>自动构思的房间图中有多少扇门需要专属的钥匙。</translation>
    </message>
    <message>
        <source>Small keys</source>
        <translation>小钥匙</translation>
    </message>
    <message>
        <source>How many doors of an invented graph use up a small key.</source>
        <translation>自动构思的房间图中有多少扇门会消耗一把小钥匙。</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>How many gates of an invented graph are opened by a lever.</source>
        <translation>自动构思的房间图中有多少道闸门由拉杆打开。</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>The chance that two rooms are joined by a corridor where a door would do.</source>
        <translation>两个房间本可用门相连，却改用走廊的概率。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首领</translation>
    </message>
    <message>
        <source>The entity in the last room of an invented graph.</source>
        <translation>自动构思的房间图中，最后一个房间里的实体。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Whether the first room holds the start.</source>
        <translation>第一个房间中是否有起点。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Whether the last room holds an exit.</source>
        <translation>最后一个房间中是否有出口。</translation>
    </message>
    <message>
        <source>First stairs</source>
        <translation>首间楼梯</translation>
    </message>
    <message>
        <source>If set, the first room gets stairs with this name, for a link to another level.</source>
        <translation>若设置，第一个房间会有以此命名的楼梯，用于链接到其他关卡。</translation>
    </message>
    <message>
        <source>Last stairs</source>
        <translation>末间楼梯</translation>
    </message>
    <message>
        <source>If set, the last room gets stairs with this name.</source>
        <translation>若设置，最后一个房间会有以此命名的楼梯。</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Items from another level that the player needs to get past the first room.</source>
        <translation>玩家通过第一个房间所需的、来自其他关卡的道具。</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Items that lie in the last room.</source>
        <translation>放在最后一个房间里的道具。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>The terrain of the walls of rooms and corridors.</source>
        <translation>房间和走廊墙壁的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain of the floors of rooms and corridors.</source>
        <translation>房间和走廊地板的地形。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>The terrain of doors. Choose the floor for open arches.</source>
        <translation>门所用的地形。选择地板可得到敞开的拱门。</translation>
    </message>
    <message>
        <source>the room &quot;%1&quot; is locked, and has too few openings for its connections. Unlock it, or a part of its wall.</source>
        <translation>房间“%1”已锁定，其开口不够它的连接使用。请解锁该房间或它的部分墙壁。</translation>
    </message>
    <message>
        <source>Make the level larger, or give these rooms fewer connections or other prefabs.</source>
        <translation>请扩大关卡，或为这些房间减少连接或改用其他预制件。</translation>
    </message>
    <message>
        <source>The graph needs about %1×%2 cells.</source>
        <translation>此房间图约需 %1×%2 格。</translation>
    </message>
    <message>
        <source>Make the level larger, or lock less of it.</source>
        <translation>请扩大关卡，或少锁定一些。</translation>
    </message>
    <message>
        <source>no space was found for these rooms and their connections: %1. %2</source>
        <translation>找不到空间放置这些房间及其连接：%1。%2</translation>
    </message>
    <message>
        <source>No corridor could be led to this locked area.</source>
        <translation>无法将走廊通到此锁定区域。</translation>
    </message>
    <message>
        <source>This locked passage joins rooms in a way that the graph does not have. Unlock it, or lock whole rooms.</source>
        <translation>这条锁定的通道以房间图中没有的方式连接了房间。请将其解锁，或锁定整个房间。</translation>
    </message>
    <message>
        <source>A hall for each room, and a straight corridor for each connection</source>
        <translation>每个房间一个大厅，每条连接一条笔直的走廊</translation>
    </message>
    <message>
        <source>A small stand-in for each room, and a corridor for each connection</source>
        <translation>每个房间一个小占位块，每条连接一条走廊</translation>
    </message>
    <message>
        <source>The rooms take their shapes, and move up to their neighbours</source>
        <translation>房间成形，并向相邻房间靠拢</translation>
    </message>
    <message>
        <source>the graph needs an entity type like &quot;%1&quot;, and the project has none</source>
        <translation>房间图需要类似“%1”的实体类型，但项目中没有</translation>
    </message>
    <message>
        <source>the graph has a one-way connection, and the project lacks a one-way passage for some direction</source>
        <translation>房间图中有单向连接，但项目缺少某个方向的单向通道</translation>
    </message>
    <message>
        <source>The room &quot;%1&quot; is locked, which fixes where its doors can be. Unlock it, or a part of its wall.</source>
        <translation>房间“%1”已锁定，门的位置因此受限。请解锁该房间或它的一部分墙。</translation>
    </message>
    <message>
        <source>This locked floor has no opening that a corridor could join. Lock the whole room, or unlock it.</source>
        <translation>这片锁定的地板没有可供走廊连接的开口。请锁定整个房间，或将其解锁。</translation>
    </message>
    <message numerus="yes">
        <source>Placed %1 of %n lock(s). Each needs a room before it, and a key type of its own if it is coloured.</source>
        <translation>
            <numerusform>已放置 %n 把锁中的 %1 把。每把锁之前都要有一个房间，彩色的锁还要有专属的钥匙类型。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placed %1 of %n room(s): there is no space for more.</source>
        <translation>
            <numerusform>已放置 %n 个房间中的 %1 个：没有空间放置更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Long corridors are shortened, and %n room(s) are furnished</source>
        <translation>
            <numerusform>缩短长走廊，并布置 %n 个房间</numerusform>
        </translation>
    </message>
    <message>
        <source>the level has too few free cells. The graph needs about %1×%2 cells.</source>
        <translation>关卡的空闲格子太少。房间图大约需要 %1×%2 格。</translation>
    </message>
</context>
<context>
    <name>mapwright::HillsGenerator</name>
    <message>
        <source>Pits</source>
        <translation>深坑</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>踏脚石</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>阶地</translation>
    </message>
    <message>
        <source>Hurdles</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>A cliff</source>
        <translation>悬崖</translation>
    </message>
    <message>
        <source>An island in the sky</source>
        <translation>浮空岛</translation>
    </message>
    <message>
        <source>Mounds</source>
        <translation>土丘</translation>
    </message>
    <message>
        <source>A lake</source>
        <translation>湖泊</translation>
    </message>
    <message>
        <source>A rest</source>
        <translation>休息区</translation>
    </message>
    <message>
        <source>%1, at a difficulty of %2%</source>
        <translation>%1，难度 %2%</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>A platformer: jumps that get harder from left to right, with secrets and rests.</source>
        <translation>平台跳跃关卡：跳跃从左到右越来越难，其间有秘密和休息区。</translation>
    </message>
    <message>
        <source>Difficulty at the start</source>
        <translation>起始难度</translation>
    </message>
    <message>
        <source>The share of the jump that the first gaps and ledges take, after the margin.</source>
        <translation>扣除余量后，最初的缺口和高台所需跳跃能力的比例。</translation>
    </message>
    <message>
        <source>Difficulty at the end</source>
        <translation>结尾难度</translation>
    </message>
    <message>
        <source>The share of the jump that the last gaps and ledges take, after the margin.</source>
        <translation>扣除余量后，最后的缺口和高台所需跳跃能力的比例。</translation>
    </message>
    <message>
        <source>Rest after</source>
        <translation>休息间隔</translation>
    </message>
    <message>
        <source>How many groups of challenges come between two stretches of safe ground.</source>
        <translation>两段安全地面之间有多少组挑战。</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>秘密</translation>
    </message>
    <message>
        <source>The chance of a treasure off the way, wherever there is a place for one.</source>
        <translation>在主路之外每个合适的位置出现宝物的概率。</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>The chance of a monster, wherever there is a place for one.</source>
        <translation>在每个合适的位置出现怪物的概率。</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>How much of the level&apos;s height the land rises and falls through.</source>
        <translation>地势起伏占关卡高度的比例。</translation>
    </message>
</context>
<context>
    <name>mapwright::IslandGenerator</name>
    <message>
        <source>The whole map starts as land</source>
        <translation>整张地图最初都是陆地</translation>
    </message>
    <message>
        <source>The land starts as an oval with bays</source>
        <translation>陆地最初是带海湾的椭圆</translation>
    </message>
    <message>
        <source>There is no castle, because no inland cell is left. Try less erosion or a larger level.</source>
        <translation>没有剩余的内陆格子，因此没有城堡。请尝试减少侵蚀或增大关卡。</translation>
    </message>
    <message>
        <source>No inland cell is left for a castle</source>
        <translation>没有可建城堡的内陆格子</translation>
    </message>
    <message>
        <source>The castle is built on an inland cell</source>
        <translation>城堡建在一个内陆格子上</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>岛屿</translation>
    </message>
    <message>
        <source>An eroded coast around forests, hills, towns and a castle.</source>
        <translation>侵蚀而成的海岸，环绕着森林、丘陵、城镇和城堡。</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>圆形轮廓</translation>
    </message>
    <message>
        <source>Starts from an oval with bays instead of the whole map.</source>
        <translation>从带海湾的椭圆开始，而不是整张地图。</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>湖泊</translation>
    </message>
    <message>
        <source>The percentage of inland cells that become water before erosion.</source>
        <translation>侵蚀前变为水的内陆格子所占的比例。</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>侵蚀</translation>
    </message>
    <message>
        <source>The percentage of coast cells, lake shores included, that each pass turns into water.</source>
        <translation>每次侵蚀时变为水的海岸格子（含湖岸）所占的比例。</translation>
    </message>
    <message>
        <source>Erosion passes</source>
        <translation>侵蚀次数</translation>
    </message>
    <message>
        <source>How many times the coast is eroded.</source>
        <translation>海岸被侵蚀的次数。</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>The percentage of plain inland cells that get trees.</source>
        <translation>内陆平地中长出树木的比例。</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get hills.</source>
        <translation>剩余内陆平地中成为丘陵的比例。</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脉</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get mountains.</source>
        <translation>剩余内陆平地中成为山脉的比例。</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get a town.</source>
        <translation>剩余内陆平地中建起城镇的比例。</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get a monster.</source>
        <translation>剩余内陆平地中出现怪物的比例。</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>聚集度</translation>
    </message>
    <message>
        <source>How strongly trees, hills and mountains gather into forests and ranges. Their numbers stay the same.</source>
        <translation>树木、丘陵和山脉聚集成片的程度。它们的数量不变。</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>聚集范围</translation>
    </message>
    <message>
        <source>About how many cells a forest or a range is across.</source>
        <translation>一片森林或山脉大约有多少格宽。</translation>
    </message>
    <message>
        <source>Bay depth</source>
        <translation>海湾深度</translation>
    </message>
    <message>
        <source>How far bays may cut into a rounded island, as a percentage of its radius.</source>
        <translation>海湾可深入圆形岛屿的程度，以占半径的比例表示。</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>The terrain of plain land.</source>
        <translation>平地所用的地形。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>The terrain of sea and lakes.</source>
        <translation>海洋和湖泊所用的地形。</translation>
    </message>
    <message>
        <source>Tree terrain</source>
        <translation>树木地形</translation>
    </message>
    <message>
        <source>The terrain used for trees.</source>
        <translation>代表树木的地形。</translation>
    </message>
    <message>
        <source>Hill terrain</source>
        <translation>丘陵地形</translation>
    </message>
    <message>
        <source>The terrain used for hills.</source>
        <translation>代表丘陵的地形。</translation>
    </message>
    <message>
        <source>Mountain terrain</source>
        <translation>山脉地形</translation>
    </message>
    <message>
        <source>The terrain used for mountains.</source>
        <translation>代表山脉的地形。</translation>
    </message>
    <message>
        <source>The castle stays where it is</source>
        <translation>城堡保持原位</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>The entity type of the castle.</source>
        <translation>城堡的实体类型。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>The entity type of the towns.</source>
        <translation>城镇的实体类型。</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>The entity type of the monsters.</source>
        <translation>怪物的实体类型。</translation>
    </message>
    <message numerus="yes">
        <source>Lakes cover %1 of %n inland cell(s)</source>
        <translation>
            <numerusform>湖泊：%n 个内陆格子中有 %1 个变为水</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erosion pass %2 of %3 floods %1 of %n coast cell(s)</source>
        <translation>
            <numerusform>侵蚀 %2/%3：%n 个海岸格子中有 %1 个变为水</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trees grow on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>%n 个内陆平地格子中有 %1 个长出树木</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hills rise on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>%n 个内陆平地格子中有 %1 个隆起丘陵</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mountains rise on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>%n 个内陆平地格子中有 %1 个隆起山脉</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Towns stand on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>%n 个内陆平地格子中有 %1 个建起城镇</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Monsters roam %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>%n 个内陆平地格子中有 %1 个出现怪物</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::KeysGenerator</name>
    <message>
        <source>There are no locked doors, because the level has no start on open ground yet.</source>
        <translation>没有上锁的门，因为关卡还没有位于可行走地面上的起点。</translation>
    </message>
    <message>
        <source>There are no locked doors, because the exit cannot be walked to from the start.</source>
        <translation>没有上锁的门，因为无法从起点走到出口。</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>钥匙和门</translation>
    </message>
    <message>
        <source>Locks passages that have no way around them, and hides each key before its door.</source>
        <translation>锁住无法绕过的通道，并把每把钥匙藏在对应的门之前。</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>上锁的门</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The minimum number of steps from the start to a door, and from there to the next door or the key behind it.</source>
        <translation>从起点到门，以及从门到下一扇门或它所守钥匙的最少步数。</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>门口</translation>
    </message>
    <message>
        <source>A terrain that locked doors stand on where they can.</source>
        <translation>上锁的门会尽量放在这种地形上。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 shuts a passage that has no way around it</source>
        <translation>%1封住一条无法绕过的通道</translation>
    </message>
    <message>
        <source>%1 lies before its door, far from the path to it</source>
        <translation>%1位于对应的门之前，远离通往门的路</translation>
    </message>
    <message>
        <source>No door can be locked</source>
        <translation>没有可上锁的门</translation>
    </message>
    <message>
        <source>the legend lacks an entity type for this kind of lock</source>
        <translation>图例中缺少用于这种锁的实体类型</translation>
    </message>
    <message>
        <source>How many doors to lock. Your own doors get their keys, and count towards this number if they guard the exit.</source>
        <translation>要给多少扇门上锁。你自己放置的门会配上钥匙；若它们把守着出口，也计入此数。</translation>
    </message>
    <message>
        <source>A key for each door</source>
        <translation>每扇门一把钥匙</translation>
    </message>
    <message>
        <source>Small keys</source>
        <translation>小钥匙</translation>
    </message>
    <message>
        <source>Levers and gates</source>
        <translation>拉杆和闸门</translation>
    </message>
    <message>
        <source>Barriers that need an item</source>
        <translation>需要道具的屏障</translation>
    </message>
    <message>
        <source>Kind of lock</source>
        <translation>锁的种类</translation>
    </message>
    <message>
        <source>What shuts the passages, and what opens them.</source>
        <translation>用什么封住通道，又用什么打开。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>The name of the item that barriers need, such as bombs.</source>
        <translation>屏障所需道具的名称，如 bombs。</translation>
    </message>
    <message>
        <source>Barrier terrain</source>
        <translation>屏障地形</translation>
    </message>
    <message>
        <source>A terrain that needs an item, to lay in place of barriers.</source>
        <translation>一种需要道具的地形，用来代替屏障。</translation>
    </message>
    <message>
        <source>Place the item</source>
        <translation>放置道具</translation>
    </message>
    <message>
        <source>Puts the barriers&apos; item before the first of them. Switch it off if the item is in another level.</source>
        <translation>将屏障所需的道具放在第一道屏障之前。若道具在其他关卡中，请关闭此项。</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; must name one item in its property &quot;needs&quot;</source>
        <translation>地形“%1”必须在其属性“needs”中指定一个道具</translation>
    </message>
    <message numerus="yes">
        <source>The step asks for %n locked door(s), but there are key colours left for only %1. Lock fewer doors, or choose another kind of lock.</source>
        <translation>
            <numerusform>此步骤要求 %n 扇上锁的门，但剩余的钥匙颜色只够 %1 扇。请减少上锁的门，或选择其他种类的锁。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Locked only %1 of %n door(s). A door needs a passage that is as narrow as the character and has no way around it.</source>
        <translation>
            <numerusform>%n 扇门中只锁上了 %1 扇，因为与角色同宽且无法绕过的通道太少。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::LandmarkGenerator</name>
    <message>
        <source>There is no space for &quot;%1&quot; that leaves all ways open.</source>
        <translation>没有既能放下“%1”又不挡住任何路的位置。</translation>
    </message>
    <message>
        <source>%1 has no place</source>
        <translation>%1无处可放</translation>
    </message>
    <message>
        <source>%1 has its place</source>
        <translation>%1已就位</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>Places named stairs or another entity, in the open or behind a door.</source>
        <translation>在空地上或门后放置有名称的楼梯或其他实体。</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>What to place.</source>
        <translation>要放置的东西。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The entity&apos;s name. A link finds it by this name after a reroll.</source>
        <translation>实体的名称。重新生成后，链接靠此名称找到它。</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>远处</translation>
    </message>
    <message>
        <source>Near the way in</source>
        <translation>入口附近</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Far from the start, stairs, keys and openings, or a few steps from where the player comes in.</source>
        <translation>远离起点、楼梯、钥匙和开口，或距玩家进入之处几步之遥。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>The terrain of a small building around it.</source>
        <translation>围住它的小建筑所用的地形。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>What shuts that building.</source>
        <translation>用什么封住该建筑。</translation>
    </message>
    <message>
        <source>The door needs</source>
        <translation>开门需要</translation>
    </message>
    <message>
        <source>Items with commas between them, in place of those that the door&apos;s type needs.</source>
        <translation>以逗号分隔的道具，用来代替该门的类型所需的道具。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets no walls and no door, because a building is laid out from above. In side view, the step &quot;Keys and doors&quot; locks passages.</source>
        <translation>“%1”不会有墙和门，因为建筑是按俯视布局的。在横版视角下，由“钥匙和门”步骤给通道上锁。</translation>
    </message>
</context>
<context>
    <name>mapwright::MazeGenerator</name>
    <message>
        <source>No corridor fits. Try narrower ones or a larger area.</source>
        <translation>放不下任何走廊。请缩窄走廊或扩大范围。</translation>
    </message>
    <message>
        <source>Tunnels lead around fixed cells and to their doors</source>
        <translation>隧道绕过固定的内容，并通到它的门</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Winding corridors, with as many loops and chambers as you like.</source>
        <translation>蜿蜒的走廊，环路和厅室的数量随你设定。</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>走廊宽度</translation>
    </message>
    <message>
        <source>Wall width</source>
        <translation>墙壁厚度</translation>
    </message>
    <message>
        <source>The cells of wall between two corridors.</source>
        <translation>两条走廊之间墙壁的格数。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>The percentage of dead ends that are opened into loops. With none, one way leads to each place.</source>
        <translation>死路被打通成环路的比例。为 0 时，每处只有一条通路。</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>The chance that a new corridor starts from an old junction. Low values give long passages, and high values many short ones.</source>
        <translation>从旧路口继续延伸的概率。越小通道越长，越大短通道越多。</translation>
    </message>
    <message>
        <source>Straightness</source>
        <translation>笔直度</translation>
    </message>
    <message>
        <source>The chance that a corridor goes straight on where it could turn.</source>
        <translation>走廊在可转弯处继续直行的概率。</translation>
    </message>
    <message>
        <source>Chambers</source>
        <translation>厅室</translation>
    </message>
    <message>
        <source>How many open rooms lie in the maze.</source>
        <translation>迷宫中有多少个开阔的房间。</translation>
    </message>
    <message>
        <source>Chamber size</source>
        <translation>厅室大小</translation>
    </message>
    <message>
        <source>The maximum width and height of a chamber, counted in corridors.</source>
        <translation>厅室的宽或高最多相当于几条走廊。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>The terrain of the walls.</source>
        <translation>墙壁所用的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain of corridors and chambers.</source>
        <translation>走廊和厅室的地形。</translation>
    </message>
    <message>
        <source>The cells of floor across a corridor. It is never narrower than the character.</source>
        <translation>走廊横向的地板格数。走廊不会比角色窄。</translation>
    </message>
    <message numerus="yes">
        <source>All %n junction(s) are reached, each by one way</source>
        <translation>
            <numerusform>已到达全部 %n 个路口，各有一条通路</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is space for only %1 of %n chamber(s).</source>
        <translation>
            <numerusform>%n 个厅室中只放得下 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chamber(s) are hollowed out</source>
        <translation>
            <numerusform>挖出厅室：共 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The corridors have reached %1 of %n junction(s)</source>
        <translation>
            <numerusform>走廊已到达 %n 个路口中的 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loops open %1 of %n dead end(s)</source>
        <translation>
            <numerusform>环路：%n 条死路中打通了 %1 条</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::MinesGenerator</name>
    <message>
        <source>it needs at least one side-view prefab</source>
        <translation>至少需要一个横版预制件</translation>
    </message>
    <message>
        <source>The prefab &quot;%1&quot; is left out, because it is larger than the others, which have %2×%3 cells.</source>
        <translation>预制件“%1”比其他预制件（%2×%3 格）大，因此未使用。</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>矿井</translation>
    </message>
    <message>
        <source>A platformer: a grid of ready-made rooms, with a way from top to bottom.</source>
        <translation>平台跳跃关卡：现成的房间排成网格，有一条从上到下的主路。</translation>
    </message>
    <message>
        <source>Side rooms</source>
        <translation>支线房间</translation>
    </message>
    <message>
        <source>The chance that a row goes on with one more room beside the way.</source>
        <translation>一行在主路旁再延伸一个房间的概率。</translation>
    </message>
    <message>
        <source>Ways back up</source>
        <translation>返回上层</translation>
    </message>
    <message>
        <source>The chance that a shaft is given a way back up. The others may only lead down.</source>
        <translation>竖井带有返回上层之路的概率。其余竖井可能只能向下。</translation>
    </message>
    <message>
        <source>The way from top to bottom</source>
        <translation>从上到下的主路</translation>
    </message>
    <message>
        <source>On the way: %1</source>
        <translation>主路上：%1</translation>
    </message>
    <message>
        <source>A side room: %1</source>
        <translation>支线房间：%1</translation>
    </message>
    <message>
        <source>There are too few rooms for the minimum count of the prefab &quot;%1&quot;.</source>
        <translation>房间太少，达不到预制件“%1”的最少数量。</translation>
    </message>
    <message>
        <source>Ladders, platforms and tunnels where the jump is not enough</source>
        <translation>在跳不过去的地方添加梯子、平台和隧道</translation>
    </message>
</context>
<context>
    <name>mapwright::NoiseGenerator</name>
    <message>
        <source>The highest land becomes hills and mountains</source>
        <translation>最高的陆地成为丘陵和山脉</translation>
    </message>
    <message>
        <source>The wettest lowland grows forests, and the driest turns to desert</source>
        <translation>最湿润的低地长出森林，最干旱的变成沙漠</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>大陆</translation>
    </message>
    <message>
        <source>Seas, ranges, forests and rivers, from fields of height and moisture.</source>
        <translation>由高度场和湿度场生成海洋、山脉、森林与河流。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>地貌尺度</translation>
    </message>
    <message>
        <source>About how many cells lie between one upland and the next valley.</source>
        <translation>一处高地与相邻谷地之间大约相隔多少格。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>How much fine detail the coasts, ranges and forests have.</source>
        <translation>海岸、山脉和森林有多少细节。</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>The percentage of the map that lies under water, not counting rivers.</source>
        <translation>地图被水覆盖的比例，不含河流。</translation>
    </message>
    <message>
        <source>Edge falloff</source>
        <translation>边缘下沉</translation>
    </message>
    <message>
        <source>How far the ground sinks towards the edges of the map. At 100% the sea goes all around.</source>
        <translation>地面朝地图边缘下沉的程度。为 100% 时四面环海。</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脉</translation>
    </message>
    <message>
        <source>The percentage of the land that becomes mountains, from the highest down.</source>
        <translation>陆地中最高、成为山脉的部分所占比例。</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>The percentage of the land just below the mountains, which becomes hills.</source>
        <translation>陆地中仅低于山脉、成为丘陵的部分所占比例。</translation>
    </message>
    <message>
        <source>Forests</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>The percentage of the lowland that grows trees, starting with the wettest.</source>
        <translation>低地中最湿润、长出树木的部分所占比例。</translation>
    </message>
    <message>
        <source>Deserts</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>The percentage of the lowland that becomes desert, starting with the driest.</source>
        <translation>低地中最干旱、寸草不生的部分所占比例。</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>How many rivers run from high ground to the sea or into another river.</source>
        <translation>有多少条河流从高处流入大海或其他河流。</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>The terrain of plain land.</source>
        <translation>平地所用的地形。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>The terrain of the sea and the rivers.</source>
        <translation>海洋和河流的地形。</translation>
    </message>
    <message>
        <source>Mountain terrain</source>
        <translation>山脉地形</translation>
    </message>
    <message>
        <source>The terrain used for mountains.</source>
        <translation>代表山脉的地形。</translation>
    </message>
    <message>
        <source>Hill terrain</source>
        <translation>丘陵地形</translation>
    </message>
    <message>
        <source>The terrain used for hills.</source>
        <translation>代表丘陵的地形。</translation>
    </message>
    <message>
        <source>Forest terrain</source>
        <translation>森林地形</translation>
    </message>
    <message>
        <source>The terrain used for forests.</source>
        <translation>代表森林的地形。</translation>
    </message>
    <message>
        <source>Desert terrain</source>
        <translation>沙漠地形</translation>
    </message>
    <message>
        <source>The terrain used for deserts.</source>
        <translation>代表沙漠的地形。</translation>
    </message>
    <message numerus="yes">
        <source>The sea covers the lowest ground, and leaves %n cell(s) of land</source>
        <translation>
            <numerusform>海水淹没最低处，留下 %n 格陆地</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>River %1 runs downhill for %n cell(s)</source>
        <translation>
            <numerusform>河流 %1 向下流过 %n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The land has space for only %1 of %n river(s).</source>
        <translation>
            <numerusform>陆地只容得下 %n 条河流中的 %1 条。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RepairGenerator</name>
    <message>
        <source>Check and repair</source>
        <translation>检查并修复</translation>
    </message>
    <message>
        <source>Checks the level by its movement rules, and makes the fixes of Fix all for every seed. It never changes your edits.</source>
        <translation>按关卡的移动规则进行检查，并为每个种子执行与“全部修复”相同的修复。不会改动你的编辑。</translation>
    </message>
    <message>
        <source>The level is checked, and nothing is changed</source>
        <translation>已检查关卡，未作改动</translation>
    </message>
    <message numerus="yes">
        <source>The level is checked and repaired with %n fix(es)</source>
        <translation>
            <numerusform>已检查并修复关卡。修复：%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RoadsGenerator</name>
    <message>
        <source>There are no roads, because there are not two places to link.</source>
        <translation>没有道路，因为可连接的地点不足两个。</translation>
    </message>
    <message>
        <source>There is nothing to link</source>
        <translation>没有可连接的地点</translation>
    </message>
    <message>
        <source>Road %1 of %2 closes a loop</source>
        <translation>道路 %1/%2 构成一个环路</translation>
    </message>
    <message>
        <source>Road %1 of %2 is the cheapest that joins something new</source>
        <translation>道路 %1/%2 是连接新地点代价最低的一条</translation>
    </message>
    <message>
        <source>No road can be built</source>
        <translation>无法修建道路</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Links the castle and the towns by the cheapest roads and bridges.</source>
        <translation>用代价最低的道路和桥连接城堡与城镇。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>The percentage of neighbouring places that get a road although they are linked already, nearest first.</source>
        <translation>已连通的相邻地点中再修一条路的比例，近的优先。</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>蜿蜒度</translation>
    </message>
    <message>
        <source>How much roads curve. At 0 they take the straightest path.</source>
        <translation>路况的起伏程度。为 0 时道路走最直的路线。</translation>
    </message>
    <message>
        <source>Maximum bridge length</source>
        <translation>最长的桥</translation>
    </message>
    <message>
        <source>The maximum length of a bridge, in cells. Bridges are straight.</source>
        <translation>一座桥最多跨越的水域格数。桥是笔直的。</translation>
    </message>
    <message>
        <source>Link start and exit</source>
        <translation>连接起点和出口</translation>
    </message>
    <message>
        <source>Leads roads to the start and the exit too.</source>
        <translation>让道路也通到起点和出口。</translation>
    </message>
    <message>
        <source>Cost of plain ground</source>
        <translation>平地代价</translation>
    </message>
    <message>
        <source>What a cell of road costs on bare ground. One that is there already costs 1.</source>
        <translation>在空地上修一格路的代价。已有的道路代价为 1。</translation>
    </message>
    <message>
        <source>Cost of rough ground</source>
        <translation>崎岖地代价</translation>
    </message>
    <message>
        <source>What a cell of road costs through trees, hills or any other feature.</source>
        <translation>穿过树木、丘陵或其他地物修一格路的代价。</translation>
    </message>
    <message>
        <source>Cost of a bridge</source>
        <translation>架桥代价</translation>
    </message>
    <message>
        <source>What a cell of bridge costs.</source>
        <translation>修一格桥的代价。</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>One type of entity to link.</source>
        <translation>要连接的一种实体类型。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>Another type of entity to link.</source>
        <translation>要连接的另一种实体类型。</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>The terrain of the roads.</source>
        <translation>道路的地形。</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>The terrain of the bridges.</source>
        <translation>桥的地形。</translation>
    </message>
    <message>
        <source>No bridges</source>
        <translation>不架桥</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>The terrain that bridges may span.</source>
        <translation>桥可以跨越的地形。</translation>
    </message>
    <message>
        <source>There are no roads in side view. The step &quot;Make climbable&quot; joins places with platforms and ladders.</source>
        <translation>横版视角下没有道路。“使其可攀登”步骤会用平台和梯子连接各处。</translation>
    </message>
    <message>
        <source>There are no roads in side view</source>
        <translation>横版视角下没有道路</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 places lie off the main roads, beyond blocking terrain or water too wide to bridge.</source>
        <translation>
            <numerusform>%1 个地点中有 %n 个未接入主路，被阻挡地形或宽得无法架桥的水域隔开。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RoomsGenerator</name>
    <message>
        <source>the project has no main room that may be used</source>
        <translation>项目中没有可用的主房间</translation>
    </message>
    <message>
        <source>the main room &quot;%5&quot; takes %1×%2 cells, and there is no free place for it within %3×%4</source>
        <translation>主房间“%5”占 %1×%2 格，在 %3×%4 的范围内没有空位可放</translation>
    </message>
    <message>
        <source>there is no space</source>
        <translation>没有空间</translation>
    </message>
    <message>
        <source>no room with a matching socket may be used any more</source>
        <translation>接口匹配的房间都已达到使用上限</translation>
    </message>
    <message>
        <source>no room has a matching socket of width %1 with no tag</source>
        <translation>没有房间带有宽度为 %1 且无标签的匹配接口</translation>
    </message>
    <message>
        <source>no room has a matching socket of width %1 with the tag &quot;%2&quot;</source>
        <translation>没有房间带有宽度为 %1 且标签为“%2”的匹配接口</translation>
    </message>
    <message>
        <source>Kept %3: room %1 of %2</source>
        <translation>保留%3：房间 %1/%2</translation>
    </message>
    <message>
        <source>Gave up a socket: %1</source>
        <translation>放弃一个接口：%1</translation>
    </message>
    <message>
        <source>Discarded %1 and gave up the socket: %2</source>
        <translation>丢弃%1并放弃该接口：%2</translation>
    </message>
    <message>
        <source>Discarded %1: %2</source>
        <translation>丢弃%1：%2</translation>
    </message>
    <message>
        <source>every socket is in use</source>
        <translation>所有接口都已占用</translation>
    </message>
    <message>
        <source>The prefab &quot;%3&quot; has a minimum count of %1, but the dungeon had space for %2.</source>
        <translation>预制件“%3”至少需要 %1 个，但地牢只容得下 %2 个。</translation>
    </message>
    <message>
        <source>The main room, %1, with its sockets open</source>
        <translation>主房间（%1），接口均未连接</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Ready-made rooms and corridors, joined at their doors.</source>
        <translation>预制的房间和走廊，在门口处相连。</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间数</translation>
    </message>
    <message>
        <source>How many rooms to place. The main room counts, and corridors do not.</source>
        <translation>要放置的房间数。包括主房间，不包括走廊。</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>The chance that an attempt puts a corridor before the next room.</source>
        <translation>每次尝试时在下一个房间前放置走廊的概率。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>The chance that two unused sockets that face each other open into a doorway.</source>
        <translation>两个相对的空闲接口打通为门洞的概率。</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>How many times a socket is tried before it is given up.</source>
        <translation>放弃一个接口之前尝试的次数。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>The terrain of the prefabs&apos; walls and of unused sockets.</source>
        <translation>预制件的墙壁和空闲接口所用的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain of the prefabs&apos; floors and of doorways.</source>
        <translation>预制件的地板和门洞所用的地形。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>The terrain of doors. Choose the floor for open arches.</source>
        <translation>门所用的地形。选择地板可得到敞开的拱门。</translation>
    </message>
    <message>
        <source>no other room may be as deep as the farthest room</source>
        <translation>其他房间都不能与最远的房间一样深</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; must lie %2, but &quot;%3&quot; must lie %4</source>
        <translation>预制件“%1”必须位于%2，但“%3”必须位于%4</translation>
    </message>
    <message>
        <source>next to the start</source>
        <translation>起点旁</translation>
    </message>
    <message>
        <source>at a depth of %1</source>
        <translation>深度 %1 处</translation>
    </message>
    <message>
        <source>at a depth of %1 to %2</source>
        <translation>深度 %1 到 %2 处</translation>
    </message>
    <message>
        <source>at a depth of %1 or more</source>
        <translation>深度 %1 或更深处</translation>
    </message>
    <message>
        <source>farthest from the start</source>
        <translation>离起点最远处</translation>
    </message>
    <message>
        <source>farthest from the start and %1</source>
        <translation>离起点最远处且在%1</translation>
    </message>
    <message>
        <source>no other prefab has a socket that matches one of its own</source>
        <translation>其他预制件都没有与它的接口匹配的接口</translation>
    </message>
    <message>
        <source>none of %1 layouts within %2×%3 cells had a free socket there with space for it</source>
        <translation>在 %2×%3 格内尝试的 %1 种布局中，那里都没有能容纳它的空闲接口</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; must lie %2, but %3</source>
        <translation>预制件“%1”必须位于%2，但%3</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of %n room(s) could be placed: %2.</source>
        <translation>
            <numerusform>%n 个房间中只能放置 %1 个：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corridor(s) lead to the doors of locked areas</source>
        <translation>
            <numerusform>通往锁定区域各门的走廊：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Unused sockets are sealed, which leaves %1 and %2</source>
        <translation>空闲接口已封闭，剩下 %1和 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n 个房间</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loop(s)</source>
        <translation>
            <numerusform>%n 条环路</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the prefab &quot;%2&quot; must lie %3, which takes at least %n room(s), and the step places %1</source>
        <translation>
            <numerusform>预制件“%2”必须位于%3，这至少需要 %n 个房间，而此步骤只放置 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the main room and the prefabs with placement rules are %n room(s), and the step places %1</source>
        <translation>
            <numerusform>主房间和带放置规则的预制件共 %n 个房间，而此步骤只放置 %1 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::ScatterGenerator</name>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>What to place, unless a terrain is chosen.</source>
        <translation>要放置的内容（未选择地形时）。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>A terrain to place instead of the entity, such as trees or water.</source>
        <translation>代替实体放置的地形，如树木或水。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The percentage of suitable cells that get one, as far as the spacing allows.</source>
        <translation>在间距允许的范围内，合适的格子中被放置的比例。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many to place. With 0 the density decides.</source>
        <translation>要放置多少个。为 0 时由密度决定。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The minimum distance between two of them, in a straight line.</source>
        <translation>任意两个之间的最小直线距离。</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>In dead ends</source>
        <translation>死路尽头</translation>
    </message>
    <message>
        <source>In corners</source>
        <translation>角落</translation>
    </message>
    <message>
        <source>Along walls</source>
        <translation>墙边</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>开阔处</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Only on</source>
        <translation>限定地形</translation>
    </message>
    <message>
        <source>Places them only on this terrain. It must be walkable.</source>
        <translation>唯一合适的地形，必须可行走。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>The minimum number of steps from the start. It keeps monsters away from the player.</source>
        <translation>距起点的最少步数，可让怪物远离起点。</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>最大距离</translation>
    </message>
    <message>
        <source>The maximum number of steps from the start. With 0 there is no limit.</source>
        <translation>距起点的最多步数。为 0 时不限。</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>每片大小</translation>
    </message>
    <message>
        <source>The maximum number of terrain cells that grow around each spot.</source>
        <translation>每个位置周围最多长出多少格地形。</translation>
    </message>
    <message>
        <source>Solid entities</source>
        <translation>实体会挡路</translation>
    </message>
    <message>
        <source>Places entities only where the player can walk around them. Switch it off to have them in corridors.</source>
        <translation>只在玩家能绕过的地方放置实体。关闭后也会放在走廊里。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最少数量</translation>
    </message>
    <message>
        <source>How many there must be. If too few cells are suitable, the rest go to other places and terrains.</source>
        <translation>至少要有多少个。合适的格子不够时，其余的会放到其他位置和地形上。</translation>
    </message>
    <message>
        <source>The level has no start yet, so the distances from it are ignored.</source>
        <translation>关卡还没有起点，因此忽略与起点的距离。</translation>
    </message>
    <message>
        <source>Nothing is scattered, because neither an entity nor a terrain is chosen.</source>
        <translation>未散布任何内容，因为既未选择实体，也未选择地形。</translation>
    </message>
    <message>
        <source>There is nothing to scatter</source>
        <translation>没有可散布的内容</translation>
    </message>
    <message>
        <source>%3: there is space for only %1 of %2. Try less spacing or fewer conditions.</source>
        <translation>%3：%2 个中只放得下 %1 个。请减小间距或减少条件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be NAME=VALUE, NAME=A|B, NAME=1..9 or NAME=1-&gt;9</source>
        <translation>“%1”必须是 NAME=VALUE、NAME=A|B、NAME=1..9 或 NAME=1-&gt;9</translation>
    </message>
    <message>
        <source>Places monsters, treasure, props or patches of terrain, and never blocks a way.</source>
        <translation>放置怪物、宝物、景物或小片地形，且绝不挡路。</translation>
    </message>
    <message>
        <source>On wall faces</source>
        <translation>墙面上</translation>
    </message>
    <message>
        <source>Where to place them. Water and pillars do not count as walls. Only props go on walls.</source>
        <translation>放置的位置。水和柱子不算墙壁。只有景物能放在墙上。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>The terrain that must be around each one, which goes on the middle cell. A question mark matches anything.</source>
        <translation>每个放置物周围必须具备的地形，放置物位于正中的格子。问号匹配任意地形。</translation>
    </message>
    <message>
        <source>Turn the pattern</source>
        <translation>旋转图案</translation>
    </message>
    <message>
        <source>Also matches the pattern turned and mirrored.</source>
        <translation>也匹配旋转和镜像后的图案。</translation>
    </message>
    <message>
        <source>Only in rooms</source>
        <translation>限定房间</translation>
    </message>
    <message>
        <source>Tags or names of rooms, with commas between them. A star means any room.</source>
        <translation>房间的标签或名称，以半角逗号分隔。星号表示任意房间。</translation>
    </message>
    <message>
        <source>Not in rooms</source>
        <translation>排除房间</translation>
    </message>
    <message>
        <source>Tags or names of rooms to stay out of, with commas between them. A star means any room.</source>
        <translation>要避开的房间的标签或名称，以半角逗号分隔。星号表示任意房间。</translation>
    </message>
    <message>
        <source>Values for each entity, with commas between them. gold=5..20 is a random number, loot=gem|key a random choice, and level=1-&gt;9 rises with the distance from the start.</source>
        <translation>每个实体的值，以半角逗号分隔。gold=5..20 是随机数，loot=gem|key 是随机选择，level=1-&gt;9 随着与起点的距离增大。</translation>
    </message>
    <message>
        <source>Nothing is scattered, because only props can be placed on walls. Make the entity type a prop in the legend.</source>
        <translation>未散布任何内容，因为只有景物能放在墙上。请在图例中将该实体类型设为景物。</translation>
    </message>
    <message>
        <source>No room has the tag or name %1, so nothing is scattered.</source>
        <translation>没有标签或名称为 %1 的房间，因此未散布任何内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a property that is a number, and a number at each end</source>
        <translation>“%1”需要数字类型的属性，且两端都是数字</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; cannot have the value &quot;%2&quot;</source>
        <translation>属性“%1”不能取值“%2”</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Step &quot;Scatter: %1&quot;: %2</source>
        <translation>步骤“散布：%1”：%2</translation>
    </message>
    <message numerus="yes">
        <source>%2: %1 placed, among %n suitable cell(s)</source>
        <translation>
            <numerusform>%2：在 %n 个合适的格子中放置了 %1 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::WfcGenerator</name>
    <message>
        <source>The example holds no block of %1×%1 cells. Use a larger example or smaller patterns.</source>
        <translation>样例中没有 %1×%1 格的区块。请使用更大的样例或更小的图案。</translation>
    </message>
    <message>
        <source>The example has more than %1 different patterns. Use a simpler example, smaller patterns or less symmetry.</source>
        <translation>样例中的不同图案超过 %1 种。请使用更简单的样例、更小的图案或更少的对称。</translation>
    </message>
    <message>
        <source>No pattern of the example fits here. Try a richer example, smaller patterns, or without strict locks.</source>
        <translation>样例中没有适合此处的图案。请尝试更丰富的样例、更小的图案，或关闭严格锁定。</translation>
    </message>
    <message>
        <source>No pattern of the example fits here. Try a richer example, smaller patterns, or wrapping.</source>
        <translation>样例中没有适合此处的图案。请尝试更丰富的样例、更小的图案，或开启样例环绕。</translation>
    </message>
    <message>
        <source>No pattern of the example fits the border here, so the level has a seam.</source>
        <translation>样例中没有适合此处边界的图案，因此关卡有接缝。</translation>
    </message>
    <message>
        <source>Every place has its pattern</source>
        <translation>每个位置都有了图案</translation>
    </message>
    <message>
        <source>From an example</source>
        <translation>按样例生成</translation>
    </message>
    <message>
        <source>Makes a level that looks like your example, by wave function collapse.</source>
        <translation>用波函数坍缩生成更多你所画的内容。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>The map to learn from. The level is made of its terrains, and of its entities except those with a role.</source>
        <translation>用来学习的地图。关卡由它的地形和实体构成，但不含有作用的实体。</translation>
    </message>
    <message>
        <source>Pattern size</source>
        <translation>图案大小</translation>
    </message>
    <message>
        <source>The size of the blocks that are copied from the example. Larger blocks keep larger shapes, and vary less.</source>
        <translation>关卡中每个此边长的区块都出现在样例中。越大越能保留大的形状，变化也越少。</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>How many turns and mirror images of the example count: 1 for none, 2 for left and right, 8 for all.</source>
        <translation>计入样例的多少种旋转和镜像：1 为不计，2 为左右镜像，8 为全部。</translation>
    </message>
    <message>
        <source>Example wraps</source>
        <translation>样例环绕</translation>
    </message>
    <message>
        <source>Treats the example as a tile whose opposite edges meet, which gives more patterns.</source>
        <translation>将样例视为对边相接的图块，可得到更多图案。</translation>
    </message>
    <message>
        <source>Keep the border</source>
        <translation>保留边界</translation>
    </message>
    <message>
        <source>If one terrain runs all around the example, it runs all around the level too.</source>
        <translation>若样例四周是同一种地形，关卡四周也会是它。</translation>
    </message>
    <message>
        <source>Strict locks</source>
        <translation>严格锁定</translation>
    </message>
    <message>
        <source>Fails where no pattern fits a locked cell or the border, instead of leaving a seam and a warning.</source>
        <translation>没有图案适合锁定的格子或边界时直接失败，而不是留下接缝并警告。</translation>
    </message>
    <message numerus="yes">
        <source>Choice %1, where fewest of the %n pattern(s) still fit</source>
        <translation>
            <numerusform>第 %1 次选择，位于 %n 种图案中仍适合者最少之处</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No pattern of the example fits %n locked cell(s), the first of them here, so the level has a seam.</source>
        <translation>
            <numerusform>样例中没有适合此处锁定格子的图案，因此关卡有接缝。同类格子：%n。</numerusform>
        </translation>
    </message>
</context>
</TS>
