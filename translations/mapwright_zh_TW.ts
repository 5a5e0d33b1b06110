<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>BuiltIn</name>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地下城</translation>
    </message>
    <message>
        <source>Overworld</source>
        <translation>大地圖</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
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
        <translation>門</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>樹木</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脈</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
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
        <translation>城鎮</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>寶物</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>紅鑰匙</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>綠鑰匙</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>藍鑰匙</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>黃鑰匙</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>紅門</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>綠門</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>藍門</translation>
    </message>
    <message>
        <source>Yellow door</source>
        <translation>黃門</translation>
    </message>
    <message>
        <source>Bent corridor</source>
        <translation>轉角走廊</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>牢房</translation>
    </message>
    <message>
        <source>Chamber</source>
        <translation>廳室</translation>
    </message>
    <message>
        <source>Chapel</source>
        <translation>禮拜堂</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>蓄水池</translation>
    </message>
    <message>
        <source>Collapsed room</source>
        <translation>坍塌的房間</translation>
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
        <translation>曲折走廊</translation>
    </message>
    <message>
        <source>Forked corridor</source>
        <translation>分岔走廊</translation>
    </message>
    <message>
        <source>Great hall</source>
        <translation>大廳</translation>
    </message>
    <message>
        <source>Guard room</source>
        <translation>守衛室</translation>
    </message>
    <message>
        <source>L-shaped room</source>
        <translation>L 形房間</translation>
    </message>
    <message>
        <source>Long corridor</source>
        <translation>長走廊</translation>
    </message>
    <message>
        <source>Moated shrine</source>
        <translation>環水神殿</translation>
    </message>
    <message>
        <source>Overgrown garden</source>
        <translation>荒蕪的花園</translation>
    </message>
    <message>
        <source>Pillared hall</source>
        <translation>立柱大廳</translation>
    </message>
    <message>
        <source>Rotunda</source>
        <translation>圓廳</translation>
    </message>
    <message>
        <source>Short corridor</source>
        <translation>短走廊</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>樓梯</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>寶庫</translation>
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
        <translation>蜿蜒的洞穴，有水池、怪物和隱藏的寶物。</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>大陸</translation>
    </message>
    <message>
        <source>Ranges, forests and rivers, with roads from town to town.</source>
        <translation>山脈、森林與河流，道路連接各個城鎮。</translation>
    </message>
    <message>
        <source>Furnished rooms, with locked doors on the way to the stairs.</source>
        <translation>帶陳設的房間，通往樓梯的路上有上鎖的門。</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>Pillared halls and guard rooms, with a key to find.</source>
        <translation>立柱大廳和守衛室，還有一把待尋的鑰匙。</translation>
    </message>
    <message>
        <source>Kingdom</source>
        <translation>王國</translation>
    </message>
    <message>
        <source>An island with a castle, and roads between its towns.</source>
        <translation>有城堡的島嶼，城鎮之間有道路相連。</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷城</translation>
    </message>
    <message>
        <source>A maze with chambers, two keys and treasure in its dead ends.</source>
        <translation>帶廳室的迷宮，有兩把鑰匙，死路裡藏著寶物。</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>廢墟</translation>
    </message>
    <message>
        <source>Broken walls and ponds in an overgrown town.</source>
        <translation>荒草叢生的城鎮裡，斷牆與池塘交錯。</translation>
    </message>
    <message>
        <source>One way ↑</source>
        <translation>單向 ↑</translation>
    </message>
    <message>
        <source>One way →</source>
        <translation>單向 →</translation>
    </message>
    <message>
        <source>One way ↓</source>
        <translation>單向 ↓</translation>
    </message>
    <message>
        <source>One way ←</source>
        <translation>單向 ←</translation>
    </message>
    <message>
        <source>Teleporter 1</source>
        <translation>傳送點 1</translation>
    </message>
    <message>
        <source>Teleporter 2</source>
        <translation>傳送點 2</translation>
    </message>
    <message>
        <source>Teleporter 3</source>
        <translation>傳送點 3</translation>
    </message>
    <message>
        <source>Teleporter 4</source>
        <translation>傳送點 4</translation>
    </message>
    <message>
        <source>Autumn leaves</source>
        <translation>秋葉</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>岩盤</translation>
    </message>
    <message>
        <source>Broken floor</source>
        <translation>破損地板</translation>
    </message>
    <message>
        <source>Clutter</source>
        <translation>雜物</translation>
    </message>
    <message>
        <source>Cobwebs</source>
        <translation>蜘蛛網</translation>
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
        <translation>碎石</translation>
    </message>
    <message>
        <source>Lush grass</source>
        <translation>茂盛草地</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>苔蘚</translation>
    </message>
    <message>
        <source>Mountains and hills</source>
        <translation>山脈和丘陵</translation>
    </message>
    <message>
        <source>Open water</source>
        <translation>開闊水域</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>草木叢生</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>鋪石路面</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙地</translation>
    </message>
    <message>
        <source>Tall walls</source>
        <translation>高牆</translation>
    </message>
    <message>
        <source>Wall cores</source>
        <translation>牆體內部</translation>
    </message>
    <message>
        <source>Wall ornaments</source>
        <translation>牆飾</translation>
    </message>
    <message>
        <source>Weeds on paving</source>
        <translation>鋪石上的雜草</translation>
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
        <translation>橡樹</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房屋</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>旗幟</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨頭</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>下邊緣</translation>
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
        <translation>闊葉樹</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>蠟燭</translation>
    </message>
    <message>
        <source>Chequered tiles</source>
        <translation>棋盤地磚</translation>
    </message>
    <message>
        <source>Cobweb on the left</source>
        <translation>左側蜘蛛網</translation>
    </message>
    <message>
        <source>Cobweb on the right</source>
        <translation>右側蜘蛛網</translation>
    </message>
    <message>
        <source>Collapsed east end</source>
        <translation>坍塌的東端</translation>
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
        <translation>牆帽：左側為牆面底部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the left and a face&apos;s foot on the right</source>
        <translation>牆帽：左側為牆面底部，右側為牆面底部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the left and a face&apos;s top on the right</source>
        <translation>牆帽：左側為牆面底部，右側為牆面頂部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the right</source>
        <translation>牆帽：右側為牆面底部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the left</source>
        <translation>牆帽：左側為牆面頂部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the left and a face&apos;s foot on the right</source>
        <translation>牆帽：左側為牆面頂部，右側為牆面底部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the left and a face&apos;s top on the right</source>
        <translation>牆帽：左側為牆面頂部，右側為牆面頂部</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the right</source>
        <translation>牆帽：右側為牆面頂部</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>裂縫</translation>
    </message>
    <message>
        <source>Dunes, far from walls</source>
        <translation>遠離牆的沙丘</translation>
    </message>
    <message>
        <source>Fallen leaves</source>
        <translation>落葉</translation>
    </message>
    <message>
        <source>Falling diagonal</source>
        <translation>下降對角</translation>
    </message>
    <message>
        <source>Ferns in the damp</source>
        <translation>潮濕處的蕨類</translation>
    </message>
    <message>
        <source>Ferns on moss</source>
        <translation>苔蘚上的蕨類</translation>
    </message>
    <message>
        <source>Field east of a road</source>
        <translation>道路東側的農田</translation>
    </message>
    <message>
        <source>Field south of a road</source>
        <translation>道路南側的農田</translation>
    </message>
    <message>
        <source>Flower meadows</source>
        <translation>花叢</translation>
    </message>
    <message>
        <source>Foot of a face, alone</source>
        <translation>牆面底部，單獨</translation>
    </message>
    <message>
        <source>Foot of a face, left end</source>
        <translation>牆面底部，左端</translation>
    </message>
    <message>
        <source>Foot of a face, middle</source>
        <translation>牆面底部，中間</translation>
    </message>
    <message>
        <source>Foot of a face, right end</source>
        <translation>牆面底部，右端</translation>
    </message>
    <message>
        <source>Fungi on the north ledge</source>
        <translation>北側岩架上的菌類</translation>
    </message>
    <message>
        <source>Fungi on the south ledge</source>
        <translation>南側岩架上的菌類</translation>
    </message>
    <message>
        <source>Gems and gold</source>
        <translation>寶石與黃金</translation>
    </message>
    <message>
        <source>Glowing toadstools</source>
        <translation>發光的蘑菇</translation>
    </message>
    <message>
        <source>Ivy on low faces</source>
        <translation>矮牆面上的常春藤</translation>
    </message>
    <message>
        <source>Ivy on tall faces</source>
        <translation>高牆面上的常春藤</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>提燈</translation>
    </message>
    <message>
        <source>Large flagstones</source>
        <translation>大石板</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左邊緣</translation>
    </message>
    <message>
        <source>Loose stones</source>
        <translation>散落的石塊</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中間</translation>
    </message>
    <message>
        <source>Moss on top</source>
        <translation>頂部的苔蘚</translation>
    </message>
    <message>
        <source>Niches and chains</source>
        <translation>壁龕與鎖鏈</translation>
    </message>
    <message>
        <source>Notch at bottom left</source>
        <translation>左下內角</translation>
    </message>
    <message>
        <source>Notch at bottom right</source>
        <translation>右下內角</translation>
    </message>
    <message>
        <source>Notch at top left</source>
        <translation>左上內角</translation>
    </message>
    <message>
        <source>Notch at top right</source>
        <translation>右上內角</translation>
    </message>
    <message>
        <source>Old paving</source>
        <translation>舊鋪石</translation>
    </message>
    <message>
        <source>Passage from north to south</source>
        <translation>南北向通道</translation>
    </message>
    <message>
        <source>Passage from west to east</source>
        <translation>東西向通道</translation>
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
        <translation>松樹</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>蘆葦</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右邊緣</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>漣漪</translation>
    </message>
    <message>
        <source>Rising diagonal</source>
        <translation>上升對角</translation>
    </message>
    <message>
        <source>Rocks off the shore</source>
        <translation>近岸礁石</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>花形地磚</translation>
    </message>
    <message>
        <source>Rubble under walls</source>
        <translation>牆下的瓦礫</translation>
    </message>
    <message>
        <source>Sand over old paving</source>
        <translation>舊鋪石上的沙</translation>
    </message>
    <message>
        <source>Scree under walls</source>
        <translation>牆下的碎石</translation>
    </message>
    <message>
        <source>Spires on the north ledge</source>
        <translation>北側岩架上的石筍</translation>
    </message>
    <message>
        <source>Spires on the south ledge</source>
        <translation>南側岩架上的石筍</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石頭</translation>
    </message>
    <message>
        <source>Summits</source>
        <translation>山頂</translation>
    </message>
    <message>
        <source>Tall grass</source>
        <translation>高草</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上邊緣</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Top of a face, left end</source>
        <translation>牆面頂部，左端</translation>
    </message>
    <message>
        <source>Top of a face, middle</source>
        <translation>牆面頂部，中間</translation>
    </message>
    <message>
        <source>Top of a face, right end</source>
        <translation>牆面頂部，右端</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>右上角</translation>
    </message>
    <message>
        <source>Top: edge east</source>
        <translation>頂面：東邊緣</translation>
    </message>
    <message>
        <source>Top: edge east, south</source>
        <translation>頂面：東、南邊緣</translation>
    </message>
    <message>
        <source>Top: edge east, south, west</source>
        <translation>頂面：東、南、西邊緣</translation>
    </message>
    <message>
        <source>Top: edge east, south; notch north-west</source>
        <translation>頂面：東、南邊緣；西北內角</translation>
    </message>
    <message>
        <source>Top: edge east, west</source>
        <translation>頂面：東、西邊緣</translation>
    </message>
    <message>
        <source>Top: edge east; notch north-west</source>
        <translation>頂面：東邊緣；西北內角</translation>
    </message>
    <message>
        <source>Top: edge east; notch south-west</source>
        <translation>頂面：東邊緣；西南內角</translation>
    </message>
    <message>
        <source>Top: edge east; notch south-west, north-west</source>
        <translation>頂面：東邊緣；西南、西北內角</translation>
    </message>
    <message>
        <source>Top: edge north</source>
        <translation>頂面：北邊緣</translation>
    </message>
    <message>
        <source>Top: edge north, east</source>
        <translation>頂面：北、東邊緣</translation>
    </message>
    <message>
        <source>Top: edge north, east, south</source>
        <translation>頂面：北、東、南邊緣</translation>
    </message>
    <message>
        <source>Top: edge north, east, south, west</source>
        <translation>頂面：北、東、南、西邊緣</translation>
    </message>
    <message>
        <source>Top: edge north, east, west</source>
        <translation>頂面：北、東、西邊緣</translation>
    </message>
    <message>
        <source>Top: edge north, east; notch south-west</source>
        <translation>頂面：北、東邊緣；西南內角</translation>
    </message>
    <message>
        <source>Top: edge north, south</source>
        <translation>頂面：北、南邊緣</translation>
    </message>
    <message>
        <source>Top: edge north, south, west</source>
        <translation>頂面：北、南、西邊緣</translation>
    </message>
    <message>
        <source>Top: edge north, west</source>
        <translation>頂面：北、西邊緣</translation>
    </message>
    <message>
        <source>Top: edge north, west; notch south-east</source>
        <translation>頂面：北、西邊緣；東南內角</translation>
    </message>
    <message>
        <source>Top: edge north; notch south-east</source>
        <translation>頂面：北邊緣；東南內角</translation>
    </message>
    <message>
        <source>Top: edge north; notch south-east, south-west</source>
        <translation>頂面：北邊緣；東南、西南內角</translation>
    </message>
    <message>
        <source>Top: edge north; notch south-west</source>
        <translation>頂面：北邊緣；西南內角</translation>
    </message>
    <message>
        <source>Top: edge south</source>
        <translation>頂面：南邊緣</translation>
    </message>
    <message>
        <source>Top: edge south, west</source>
        <translation>頂面：南、西邊緣</translation>
    </message>
    <message>
        <source>Top: edge south, west; notch north-east</source>
        <translation>頂面：南、西邊緣；東北內角</translation>
    </message>
    <message>
        <source>Top: edge south; notch north-east</source>
        <translation>頂面：南邊緣；東北內角</translation>
    </message>
    <message>
        <source>Top: edge south; notch north-east, north-west</source>
        <translation>頂面：南邊緣；東北、西北內角</translation>
    </message>
    <message>
        <source>Top: edge south; notch north-west</source>
        <translation>頂面：南邊緣；西北內角</translation>
    </message>
    <message>
        <source>Top: edge west</source>
        <translation>頂面：西邊緣</translation>
    </message>
    <message>
        <source>Top: edge west; notch north-east</source>
        <translation>頂面：西邊緣；東北內角</translation>
    </message>
    <message>
        <source>Top: edge west; notch north-east, south-east</source>
        <translation>頂面：西邊緣；東北、東南內角</translation>
    </message>
    <message>
        <source>Top: edge west; notch south-east</source>
        <translation>頂面：西邊緣；東南內角</translation>
    </message>
    <message>
        <source>Top: middle</source>
        <translation>頂面：中間</translation>
    </message>
    <message>
        <source>Top: notch north-east</source>
        <translation>頂面：東北內角</translation>
    </message>
    <message>
        <source>Top: notch north-east, north-west</source>
        <translation>頂面：東北、西北內角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east</source>
        <translation>頂面：東北、東南內角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east, north-west</source>
        <translation>頂面：東北、東南、西北內角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east, south-west</source>
        <translation>頂面：東北、東南、西南內角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east, south-west, north-west</source>
        <translation>頂面：東北、東南、西南、西北內角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-west</source>
        <translation>頂面：東北、西南內角</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-west, north-west</source>
        <translation>頂面：東北、西南、西北內角</translation>
    </message>
    <message>
        <source>Top: notch north-west</source>
        <translation>頂面：西北內角</translation>
    </message>
    <message>
        <source>Top: notch south-east</source>
        <translation>頂面：東南內角</translation>
    </message>
    <message>
        <source>Top: notch south-east, north-west</source>
        <translation>頂面：東南、西北內角</translation>
    </message>
    <message>
        <source>Top: notch south-east, south-west</source>
        <translation>頂面：東南、西南內角</translation>
    </message>
    <message>
        <source>Top: notch south-east, south-west, north-west</source>
        <translation>頂面：東南、西南、西北內角</translation>
    </message>
    <message>
        <source>Top: notch south-west</source>
        <translation>頂面：西南內角</translation>
    </message>
    <message>
        <source>Top: notch south-west, north-west</source>
        <translation>頂面：西南、西北內角</translation>
    </message>
    <message>
        <source>Tufts</source>
        <translation>草叢</translation>
    </message>
    <message>
        <source>Turning trees</source>
        <translation>變色的樹</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>藤蔓</translation>
    </message>
    <message>
        <source>Water lilies</source>
        <translation>睡蓮</translation>
    </message>
    <message>
        <source>Weeds</source>
        <translation>雜草</translation>
    </message>
    <message>
        <source>Weeds in the damp</source>
        <translation>潮濕處的雜草</translation>
    </message>
    <message>
        <source>Weeds on moss</source>
        <translation>苔蘚上的雜草</translation>
    </message>
    <message>
        <source>Window with a shaft of light</source>
        <translation>透入光束的窗</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>冒險</translation>
    </message>
    <message>
        <source>A whole game: an overworld, caves and two dungeons with a boss.</source>
        <translation>一個完整的遊戲：大地圖、洞穴和兩座有頭目的地下城。</translation>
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
        <translation>頭目</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Cracked rock</source>
        <translation>裂開的岩石</translation>
    </message>
    <message>
        <source>Small key</source>
        <translation>小鑰匙</translation>
    </message>
    <message>
        <source>Small door</source>
        <translation>小門</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>拉桿</translation>
    </message>
    <message>
        <source>Closed gate</source>
        <translation>關閉的閘門</translation>
    </message>
    <message>
        <source>Open gate</source>
        <translation>開啟的閘門</translation>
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
        <translation>礦坑</translation>
    </message>
    <message>
        <source>Crosscut</source>
        <translation>橫坑</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>窪地</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>水道</translation>
    </message>
    <message>
        <source>Bat roost</source>
        <translation>蝙蝠巢</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>營地</translation>
    </message>
    <message>
        <source>Caved-in drift</source>
        <translation>坍塌的坑道</translation>
    </message>
    <message>
        <source>Corner chute</source>
        <translation>轉角滑道</translation>
    </message>
    <message>
        <source>Deep landing</source>
        <translation>深處落腳台</translation>
    </message>
    <message>
        <source>Flooded drift</source>
        <translation>積水的坑道</translation>
    </message>
    <message>
        <source>Forgotten shrine</source>
        <translation>被遺忘的神龕</translation>
    </message>
    <message>
        <source>Guarded hoard</source>
        <translation>有守衛的寶藏</translation>
    </message>
    <message>
        <source>Hanging rock</source>
        <translation>懸岩</translation>
    </message>
    <message>
        <source>Hidden seam</source>
        <translation>隱藏的礦脈</translation>
    </message>
    <message>
        <source>High shelf</source>
        <translation>高處岩台</translation>
    </message>
    <message>
        <source>Ladder shaft</source>
        <translation>梯子豎井</translation>
    </message>
    <message>
        <source>Low crawl</source>
        <translation>低矮通道</translation>
    </message>
    <message>
        <source>Lower gate</source>
        <translation>下層閘門</translation>
    </message>
    <message>
        <source>Old gallery</source>
        <translation>舊坑道</translation>
    </message>
    <message>
        <source>Open shaft</source>
        <translation>敞開的豎井</translation>
    </message>
    <message>
        <source>Ore pocket</source>
        <translation>礦囊</translation>
    </message>
    <message>
        <source>Pit props</source>
        <translation>坑木</translation>
    </message>
    <message>
        <source>Pithead</source>
        <translation>坑口</translation>
    </message>
    <message>
        <source>Plank bridge</source>
        <translation>木板橋</translation>
    </message>
    <message>
        <source>Powder store</source>
        <translation>火藥庫</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>落石</translation>
    </message>
    <message>
        <source>Scaffold</source>
        <translation>鷹架</translation>
    </message>
    <message>
        <source>Spike run</source>
        <translation>尖刺通道</translation>
    </message>
    <message>
        <source>Spiked rim</source>
        <translation>尖刺坑緣</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>鐘乳石</translation>
    </message>
    <message>
        <source>Stepped stope</source>
        <translation>階梯採礦場</translation>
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
        <translation>下沉的門</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>活板門</translation>
    </message>
    <message>
        <source>Two levels</source>
        <translation>上下兩層</translation>
    </message>
    <message>
        <source>Winch house</source>
        <translation>絞車房</translation>
    </message>
    <message>
        <source>Winze</source>
        <translation>暗井</translation>
    </message>
    <message>
        <source>Back wall</source>
        <translation>背景牆</translation>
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
        <translation>支撐物</translation>
    </message>
    <message>
        <source>Timbers</source>
        <translation>木支架</translation>
    </message>
    <message>
        <source>Below a feature with water on the left</source>
        <translation>左側有水的地物下方</translation>
    </message>
    <message>
        <source>Below a feature with water on the right</source>
        <translation>右側有水的地物下方</translation>
    </message>
    <message>
        <source>Bracket on the left</source>
        <translation>左側托架</translation>
    </message>
    <message>
        <source>Bracket on the right</source>
        <translation>右側托架</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Deep water on the left</source>
        <translation>左側深水</translation>
    </message>
    <message>
        <source>Deep water on the right</source>
        <translation>右側深水</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平線</translation>
    </message>
    <message>
        <source>Horizon up to 12 rows</source>
        <translation>地平線（最多 12 列）</translation>
    </message>
    <message>
        <source>Horizon up to 16 rows</source>
        <translation>地平線（最多 16 列）</translation>
    </message>
    <message>
        <source>Horizon up to 20 rows</source>
        <translation>地平線（最多 20 列）</translation>
    </message>
    <message>
        <source>Horizon up to 24 rows</source>
        <translation>地平線（最多 24 列）</translation>
    </message>
    <message>
        <source>Horizon up to 4 rows</source>
        <translation>地平線（最多 4 列）</translation>
    </message>
    <message>
        <source>Horizon up to 8 rows</source>
        <translation>地平線（最多 8 列）</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>樹根</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>豎井</translation>
    </message>
    <message>
        <source>Surface on the left</source>
        <translation>左側水面</translation>
    </message>
    <message>
        <source>Surface on the right</source>
        <translation>右側水面</translation>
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
        <translation>毒菇</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>水下</translation>
    </message>
    <message>
        <source>Left to right over pits and cliffs, with secrets to find.</source>
        <translation>由左到右越過深坑和懸崖，還有祕密等待發現。</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>礦坑</translation>
    </message>
    <message>
        <source>Down through a grid of rooms, past spikes, to the exit.</source>
        <translation>向下穿過一間間房間，避開尖刺，抵達出口。</translation>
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
        <translation>神殿鑰匙</translation>
    </message>
</context>
<context>
    <name>Mapwright</name>
    <message>
        <source>%1 stands where nobody can walk.</source>
        <translation>%1位於無法行走的位置。</translation>
    </message>
    <message>
        <source>%1 cannot be reached from the start.</source>
        <translation>從起點無法抵達%1。</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>關卡沒有起點。</translation>
    </message>
    <message>
        <source>This is a second start; only the first one is checked.</source>
        <translation>這是多餘的起點；只會檢查第一個。</translation>
    </message>
    <message>
        <source>The level has no exit.</source>
        <translation>關卡沒有出口。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>圖層「%1」已鎖定。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>圖層「%1」已隱藏。</translation>
    </message>
    <message>
        <source>A project can have at most %1 terrains.</source>
        <translation>一個專案最多可有 %1 種地形。</translation>
    </message>
    <message>
        <source>A project needs at least one ground terrain.</source>
        <translation>專案至少需要一種地面地形。</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; is empty or already in use.</source>
        <translation>類型「%1」是空的或已被使用。</translation>
    </message>
    <message>
        <source>Each level needs a name of its own.</source>
        <translation>每個關卡都需要不重複的名稱。</translation>
    </message>
    <message>
        <source>A size of %1×%2 would cut off hand edits</source>
        <translation>大小改為 %1×%2 會裁掉手動編輯的內容</translation>
    </message>
    <message>
        <source>cannot be read: it is not a plain file</source>
        <translation>無法讀取：不是一般檔案</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>無法讀取：%1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>超過 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>cannot be written: the folder %1 cannot be made</source>
        <translation>無法寫入：無法建立資料夾 %1</translation>
    </message>
    <message>
        <source>cannot be written: it is not a plain file</source>
        <translation>無法寫入：不是一般檔案</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>無法寫入：%1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>記憶體不足</translation>
    </message>
    <message>
        <source>a project is saved, not exported</source>
        <translation>專案應使用儲存，而非匯出</translation>
    </message>
    <message>
        <source>there are more rows than the level&apos;s %1</source>
        <translation>列數多於關卡的 %1 列</translation>
    </message>
    <message>
        <source>there are more cells than the level&apos;s %1</source>
        <translation>格數多於關卡的 %1 格</translation>
    </message>
    <message>
        <source>cell %1,%2 holds something that cannot be there</source>
        <translation>格子 %1,%2 含有不能放在該處的內容</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>應為%1</translation>
    </message>
    <message>
        <source>a tile such as 1:24</source>
        <translation>形如 1:24 的圖塊</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not valid JSON (%3)</source>
        <translation>第 %1 行，第 %2 欄：不是有效的 JSON（%3）</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>清單</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>a text that is not empty</source>
        <translation>非空白的文字</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介於 %1 到 %2 的整數</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>介於 %1 到 %2 的數字</translation>
    </message>
    <message>
        <source>a colour such as #40a0ff</source>
        <translation>形如 #40a0ff 的顏色</translation>
    </message>
    <message>
        <source>a list of two numbers</source>
        <translation>含兩個數字的清單</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>其中之一（%1）</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布林值 true 或 false</translation>
    </message>
    <message>
        <source>missing; expected %1</source>
        <translation>缺少此值；應為%1</translation>
    </message>
    <message>
        <source>groups are nested deeper than the limit of %1</source>
        <translation>群組的巢狀層數超過 %1 層的上限</translation>
    </message>
    <message>
        <source>this is used twice</source>
        <translation>此值重複使用</translation>
    </message>
    <message>
        <source>a generated object has no id</source>
        <translation>產生的物件沒有 ID</translation>
    </message>
    <message>
        <source>at least one turn must be allowed</source>
        <translation>至少要允許一種旋轉方向</translation>
    </message>
    <message>
        <source>one visible character that nothing else uses</source>
        <translation>一個未被使用的可見字元</translation>
    </message>
    <message>
        <source>the id of a ground</source>
        <translation>某種地面的 ID</translation>
    </message>
    <message>
        <source>this is not a Mapwright project: it has no formatVersion number</source>
        <translation>這不是 Mapwright 專案：沒有 formatVersion 版本號</translation>
    </message>
    <message>
        <source>it has format version %1, from a newer Mapwright; this one reads up to version %2</source>
        <translation>其格式版本為 %1，來自較新的 Mapwright；本程式最高可讀取版本 %2</translation>
    </message>
    <message>
        <source>a project needs at least one level</source>
        <translation>專案至少需要一個關卡</translation>
    </message>
    <message>
        <source>an unsigned 64-bit number in quotes</source>
        <translation>加上引號的 64 位元無號整數</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 欄：%3</translation>
    </message>
    <message>
        <source>a level is at most %1×%1 cells</source>
        <translation>關卡最大為 %1×%1 格</translation>
    </message>
    <message>
        <source>there is no map in it</source>
        <translation>其中沒有地圖</translation>
    </message>
    <message>
        <source>the character %1 is not in the legend</source>
        <translation>圖例中沒有字元 %1</translation>
    </message>
    <message>
        <source>the project has no walkable ground to put under it</source>
        <translation>專案中沒有可鋪在其下方的可行走地面</translation>
    </message>
    <message>
        <source>this falls on %1,%2, outside the level of %3×%4 cells</source>
        <translation>此處落在 %1,%2，超出 %3×%4 格的關卡</translation>
    </message>
    <message>
        <source>the level uses tileset %1, which the project does not have</source>
        <translation>關卡使用了圖塊集 %1，但專案中沒有該圖塊集</translation>
    </message>
    <message>
        <source>the level uses tile %1, which tileset %2 does not have</source>
        <translation>關卡使用了圖塊 %1，但圖塊集 %2 中沒有該圖塊</translation>
    </message>
    <message>
        <source>a name or a text holds a control character, which XML cannot store</source>
        <translation>名稱或文字含有 XML 無法儲存的控制字元</translation>
    </message>
    <message>
        <source>it declares the parameter &quot;%1&quot; twice</source>
        <translation>它重複宣告了參數「%1」</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not made of lower-case letters, digits and underscores</source>
        <translation>「%1」只能由小寫字母、數字和底線組成</translation>
    </message>
    <message>
        <source>its default size is not one that a level can have</source>
        <translation>其預設大小不是有效的關卡大小</translation>
    </message>
    <message>
        <source>The plugin %1 was not loaded: %2</source>
        <translation>未能載入外掛程式 %1：%2</translation>
    </message>
    <message>
        <source>it holds no generator</source>
        <translation>其中沒有產生器</translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;; none is installed</source>
        <translation>沒有產生器「%1」；尚未安裝任何產生器</translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;; installed are %2</source>
        <translation>沒有產生器「%1」；已安裝的有 %2</translation>
    </message>
    <message>
        <source>it threw an unknown exception</source>
        <translation>它擲回了未知的例外</translation>
    </message>
    <message>
        <source>a percentage from %1 to %2</source>
        <translation>介於 %1 到 %2 的百分比</translation>
    </message>
    <message>
        <source>%1 must be %2, not &quot;%3&quot;</source>
        <translation>%1 必須是%2，而非「%3」</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>步驟 %1：%2</translation>
    </message>
    <message>
        <source>Step %1 was set up with version %2 of its generator and ran with version %3, so a seed may give another level.</source>
        <translation>步驟 %1 是以其產生器的版本 %2 設定，卻以版本 %3 執行，因此相同的種子可能產生不同的關卡。</translation>
    </message>
    <message>
        <source>The generator &quot;%1&quot; failed: %2</source>
        <translation>產生器「%1」執行失敗：%2</translation>
    </message>
    <message>
        <source>it reads the parameter &quot;%1&quot;, which it does not declare</source>
        <translation>它讀取了未宣告的參數「%1」</translation>
    </message>
    <message>
        <source>it changed the size of its cells</source>
        <translation>它改變了網格的大小</translation>
    </message>
    <message>
        <source>it made a cell that the project&apos;s terrains do not allow</source>
        <translation>它產生了專案的地形不允許的格子</translation>
    </message>
    <message>
        <source>the picture would be %1×%2 pixels, and the limit is %3 a side and %4 million in all; use a scale of %5 or less</source>
        <translation>圖片將達到 %1×%2 像素，而上限為每邊 %3 像素、總計 %4 百萬像素；請使用不大於 %5 的比例</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>要取代現有的檔案嗎？</translation>
    </message>
    <message>
        <source>&amp;Hide the panels</source>
        <translation>隱藏面板(&amp;H)</translation>
    </message>
    <message>
        <source>Reset the &amp;layout</source>
        <translation>重設版面配置(&amp;L)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷程</translation>
    </message>
    <message>
        <source>Before any edit</source>
        <translation>初始狀態</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>調色盤</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>產生器</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>檢閱器</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地圖</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>再製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>水平翻轉</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>垂直翻轉</translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation>順時針旋轉</translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation>逆時針旋轉</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Invert selection</source>
        <translation>反向選取(&amp;I)</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>取消選取(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel or deselect</source>
        <translation>取消操作或選取</translation>
    </message>
    <message>
        <source>Terrains and entity types…</source>
        <translation>地形與實體類型…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>偏好設定(&amp;F)…</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>匯出失敗。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已匯出至 %1</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近開啟(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>新增專案(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>匯出(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport as…</source>
        <translation>匯出為(&amp;X)…</translation>
    </message>
    <message>
        <source>Export all &amp;levels…</source>
        <translation>匯出所有關卡(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Regenerate</source>
        <translation>重新產生(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New seed</source>
        <translation>新種子(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Stop generating</source>
        <translation>停止產生(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;First frame</source>
        <translation>第一個影格(&amp;F)</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一個影格</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暫停(&amp;P)</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一個影格</translation>
    </message>
    <message>
        <source>&amp;Back to the level</source>
        <translation>返回關卡(&amp;B)</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>新增圖層</translation>
    </message>
    <message>
        <source>New terrain layer</source>
        <translation>新增地形圖層</translation>
    </message>
    <message>
        <source>New tile layer</source>
        <translation>新增圖塊圖層</translation>
    </message>
    <message>
        <source>New object layer</source>
        <translation>新增物件圖層</translation>
    </message>
    <message>
        <source>New image layer…</source>
        <translation>新增圖片圖層…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>無法開啟該檔案。</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新增群組</translation>
    </message>
    <message>
        <source>&amp;Duplicate layer</source>
        <translation>再製圖層(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>再製圖層</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>刪除圖層</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>移動圖層</translation>
    </message>
    <message>
        <source>&amp;Raise layer</source>
        <translation>上移圖層(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower layer</source>
        <translation>下移圖層(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide layer</source>
        <translation>顯示或隱藏圖層</translation>
    </message>
    <message>
        <source>Lock or unlock layer</source>
        <translation>鎖定或解鎖圖層</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>再製關卡</translation>
    </message>
    <message>
        <source>Rename level</source>
        <translation>重新命名關卡</translation>
    </message>
    <message>
        <source>Delete level</source>
        <translation>刪除關卡</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>新增關卡(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate level</source>
        <translation>再製關卡(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me level…</source>
        <translation>重新命名關卡(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Resize level…</source>
        <translation>調整關卡大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Resize level</source>
        <translation>調整關卡大小</translation>
    </message>
    <message>
        <source>&amp;Crop to the selection</source>
        <translation>裁切至選取範圍(&amp;C)</translation>
    </message>
    <message>
        <source>Crop level</source>
        <translation>裁切關卡</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一個關卡</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>上一個關卡</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>關卡(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>圖層(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>產生(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Mapwright</source>
        <translation>關於 Mapwright(&amp;A)</translation>
    </message>
    <message>
        <source>An editor for tile levels that are part generated, part painted.
The code is under the MIT licence, and the built-in art is CC0.</source>
        <translation>結合自動產生與手繪的圖塊關卡編輯器。
程式碼採用 MIT 授權條款，內建美術素材採用 CC0。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Your work could not be kept for recovery, so save it soon. %1</source>
        <translation>無法保留供救回用的副本，請盡快儲存。%1</translation>
    </message>
    <message>
        <source>%1 has changed on disk. A reload can be undone.</source>
        <translation>磁碟上的 %1 已變更。重新載入後可以復原。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要儲存對 %1 的變更嗎？</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>若不儲存，變更將會遺失。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Save over it?</source>
        <translation>磁碟上的 %1 已變更。要覆寫嗎？</translation>
    </message>
    <message>
        <source>The project could not be saved. It is still open, and the old file is as it was.</source>
        <translation>無法儲存專案。專案仍然開啟，原檔案未被更動。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Mapwright closed unexpectedly with unsaved work in %1, from %2.</source>
        <translation>Mapwright 意外結束，%1 中有未儲存的工作（%2）。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>救回</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>無法救回該工作。</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>加大筆刷</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>縮小筆刷</translation>
    </message>
    <message>
        <source>&amp;Command palette…</source>
        <translation>命令選擇區(&amp;C)…</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>實際大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit the level</source>
        <translation>顯示整個關卡(&amp;F)</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>美術</translation>
    </message>
    <message>
        <source>Terrain colours</source>
        <translation>地形顏色</translation>
    </message>
    <message>
        <source>Mask numbers</source>
        <translation>遮罩編號</translation>
    </message>
    <message>
        <source>Show the &amp;grid</source>
        <translation>顯示格線(&amp;G)</translation>
    </message>
    <message>
        <source>Show which cells are &amp;paint</source>
        <translation>顯示手繪的格子(&amp;P)</translation>
    </message>
    <message>
        <source>Show the &amp;route and cut-off areas</source>
        <translation>顯示路線與不相通區域(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Dim the other layers</source>
        <translation>淡化其他圖層(&amp;D)</translation>
    </message>
    <message>
        <source>Level canvas</source>
        <translation>關卡畫布</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>命令選擇區</translation>
    </message>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>輸入命令名稱</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>資料夾</translation>
    </message>
    <message>
        <source>Each level gets a file with its own name.</source>
        <translation>每個關卡會匯出成一個同名檔案。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Tiled 地圖 (TMX)</translation>
    </message>
    <message>
        <source>Tiled JSON map (TMJ)</source>
        <translation>Tiled JSON 地圖 (TMJ)</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>圖片 (PNG)</translation>
    </message>
    <message>
        <source>Text map</source>
        <translation>文字地圖</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>CSV, which every engine reads</source>
        <translation>CSV（所有引擎都能讀取）</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Export all levels</source>
        <translation>匯出所有關卡</translation>
    </message>
    <message>
        <source>Export level</source>
        <translation>匯出關卡</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>選擇圖片</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Terrains and entity types</source>
        <translation>地形與實體類型</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Entity types</source>
        <translation>實體類型</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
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
        <translation>實體類型…</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>新增地形</translation>
    </message>
    <message>
        <source>Add entity type</source>
        <translation>新增實體類型</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>留空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in use. What should take its place?</source>
        <translation>「%1」正在使用中。要用什麼取代它？</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>取代為</translation>
    </message>
    <message>
        <source>Delete terrain</source>
        <translation>刪除地形</translation>
    </message>
    <message>
        <source>Delete entity type</source>
        <translation>刪除實體類型</translation>
    </message>
    <message>
        <source>Choose an icon</source>
        <translation>選擇圖示</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Enter one visible character that nothing else uses.</source>
        <translation>請輸入一個未被使用的可見字元。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>字元</translation>
    </message>
    <message>
        <source>Represents it in text maps</source>
        <translation>在文字地圖中代表此項目</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>圖示</translation>
    </message>
    <message>
        <source>No icon</source>
        <translation>無圖示</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>變更…</translation>
    </message>
    <message>
        <source>Drawn where the theme has no art for this terrain</source>
        <translation>主題中沒有此地形的美術素材時繪製</translation>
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
        <translation>格子原有的地面不適合它時，隨它一起鋪上的地面</translation>
    </message>
    <message>
        <source>Press Add to make an entity type.</source>
        <translation>按「新增」以建立實體類型。</translation>
    </message>
    <message>
        <source>Drawn in place of the theme&apos;s sprite</source>
        <translation>取代主題的精靈圖來繪製</translation>
    </message>
    <message>
        <source>Exported type</source>
        <translation>匯出類型</translation>
    </message>
    <message>
        <source>What your game sees as the type of these objects</source>
        <translation>遊戲讀到的這些物件的類型</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>How the checks treat it</source>
        <translation>檢查時將它視為什麼</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>上鎖的門</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Width and height in cells</source>
        <translation>寬度與高度，以格為單位</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>The language changes when Mapwright next starts.</source>
        <translation>語言將於下次啟動 Mapwright 時變更。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>備份數</translation>
    </message>
    <message>
        <source>How many earlier saves are kept beside a project</source>
        <translation>在專案旁保留多少份先前儲存的版本</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整數</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>小數</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>One of a list</source>
        <translation>清單選項</translation>
    </message>
    <message>
        <source>Object reference</source>
        <translation>物件參照</translation>
    </message>
    <message>
        <source>One choice on each line</source>
        <translation>每行一個選項</translation>
    </message>
    <message>
        <source>There is a property with this name.</source>
        <translation>已有同名的屬性。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>新增屬性</translation>
    </message>
    <message>
        <source>Change property</source>
        <translation>變更屬性</translation>
    </message>
    <message>
        <source>This cuts off some of your edits.</source>
        <translation>這會裁掉部分編輯內容。</translation>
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
        <translation>置中</translation>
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
        <translation>錨點</translation>
    </message>
    <message>
        <source>The part of the level that stays in place</source>
        <translation>關卡中保持不動的部分</translation>
    </message>
    <message>
        <source>Choose a command, then press its new keys in the box.</source>
        <translation>選擇一個命令，然後在方塊中按下新的快速鍵。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translation>無快速鍵</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重設</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had these keys, and now has none.</source>
        <translation>「%1」原本使用此快速鍵，現在沒有快速鍵了。</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>重新產生</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>新種子</translation>
    </message>
    <message>
        <source>Replaying the generator…</source>
        <translation>正在重播產生過程…</translation>
    </message>
    <message>
        <source>An editor for tile levels that are part generated, part painted.</source>
        <translation>結合自動產生與手繪的圖塊關卡編輯器。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>This generator is not installed. The level is as it was saved, and can be edited but not rerolled.</source>
        <translation>未安裝此產生器。關卡維持儲存時的樣子，可以編輯，但無法重新產生。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same level.</source>
        <translation>相同的種子與設定一定會產生相同的關卡。</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>種子是介於 0 到 %1 的整數。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多設定</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已刪除</translation>
    </message>
    <message>
        <source>What to inspect</source>
        <translation>要檢閱的內容</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Nothing is selected. Click an entity or a shape with the Select objects tool.</source>
        <translation>未選取任何項目。請用「選取物件」工具點選實體或形狀。</translation>
    </message>
    <message>
        <source>Add a layer in the Layers panel.</source>
        <translation>請在「圖層」面板中新增圖層。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可見</translation>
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
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>以像素為單位</translation>
    </message>
    <message>
        <source>How the level looks. Changing it changes no terrain.</source>
        <translation>關卡的外觀。變更主題不會改變地形。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>未鎖定</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>重新命名圖層</translation>
    </message>
    <message>
        <source>This level has no layers. Add one with the + button.</source>
        <translation>此關卡沒有圖層。請用 + 按鈕新增。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>已開啟的關卡</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>移動關卡</translation>
    </message>
    <message>
        <source>Tool options</source>
        <translation>工具選項</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>橢圓</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>實心</translation>
    </message>
    <message>
        <source>The brush&apos;s width in cells</source>
        <translation>筆刷寬度，以格為單位</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圓形</translation>
    </message>
    <message>
        <source>A round brush, or else a square one</source>
        <translation>使用圓形筆刷，否則為方形</translation>
    </message>
    <message>
        <source>Mirror ↔</source>
        <translation>鏡像 ↔</translation>
    </message>
    <message>
        <source>Also paint the mirror image, left to right</source>
        <translation>同時繪製左右鏡像</translation>
    </message>
    <message>
        <source>Mirror ↕</source>
        <translation>鏡像 ↕</translation>
    </message>
    <message>
        <source>Also paint the mirror image, top to bottom</source>
        <translation>同時繪製上下鏡像</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The percentage of cells that get any paint</source>
        <translation>被繪製的格子所占的比例</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Give each cell one of the chosen tiles at random</source>
        <translation>為每個格子隨機選用一個所選圖塊</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>Replace the terrain&apos;s own autotile, and keep that through a reroll. Alt-click picks an autotile.</source>
        <translation>取代地形本身的自動圖塊，重新產生後仍會保留。Alt+點擊可擷取自動圖塊。</translation>
    </message>
    <message>
        <source>Keep the ground</source>
        <translation>保留地面</translation>
    </message>
    <message>
        <source>Erase only what stands on the ground, such as trees and doors</source>
        <translation>只擦除地面上的東西，如樹木和門</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有圖層</translation>
    </message>
    <message>
        <source>Move, copy and delete on every visible, unlocked layer, not just the current one</source>
        <translation>在所有可見且未鎖定的圖層上移動、複製和刪除，而不只是目前的圖層</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>點</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多邊形</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折線</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>貼齊</translation>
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
        <translation>實體</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>Playable</source>
        <translation>可過關</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Change name or type…</source>
        <translation>變更名稱或類型…</translation>
    </message>
    <message>
        <source>Clear reference</source>
        <translation>清除參照</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>重設為預設值</translation>
    </message>
    <message>
        <source>Remove property</source>
        <translation>移除屬性</translation>
    </message>
    <message>
        <source>Press + to add a value for your game to read.</source>
        <translation>按 + 新增供遊戲讀取的值。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Drag for a block of tiles. Ctrl-click adds more.</source>
        <translation>拖曳可選取一片圖塊。Ctrl+點擊可加選。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>影格 %1 / %2</translation>
    </message>
    <message>
        <source>Generate a level, paint over it, and reroll without losing a stroke.</source>
        <translation>產生關卡，隨手繪製，重新產生也不漏一筆。</translation>
    </message>
    <message>
        <source>Start a new level</source>
        <translation>建立新關卡</translation>
    </message>
    <message>
        <source>Shift-click: all matching cells</source>
        <translation>Shift+點擊：所有相同的格子</translation>
    </message>
    <message>
        <source>Shift: square, circle or straight</source>
        <translation>Shift：正方形、圓形或固定角度</translation>
    </message>
    <message>
        <source>Click: pick a terrain, tile or entity</source>
        <translation>點擊：擷取地形、圖塊或實體</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>滴管</translation>
    </message>
    <message>
        <source>Shift-click: line</source>
        <translation>Shift+點擊：直線</translation>
    </message>
    <message>
        <source>X, Y: flip</source>
        <translation>X、Y：翻轉</translation>
    </message>
    <message>
        <source>Z: rotate</source>
        <translation>Z：旋轉</translation>
    </message>
    <message>
        <source>Choose a terrain, tile or object layer to erase on.</source>
        <translation>請選擇要擦除的地形、圖塊或物件圖層。</translation>
    </message>
    <message>
        <source>Terrain brush</source>
        <translation>地形筆刷</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>圖章</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Revert to generated</source>
        <translation>還原為產生結果</translation>
    </message>
    <message>
        <source>Alt-click: pick</source>
        <translation>Alt+點擊：擷取</translation>
    </message>
    <message>
        <source>Right-drag: capture a stamp</source>
        <translation>右鍵拖曳：擷取圖章</translation>
    </message>
    <message>
        <source>Choose tiles in the Tiles panel first, or right-drag to capture some.</source>
        <translation>請先在「圖塊」面板中選擇圖塊，或用右鍵拖曳擷取。</translation>
    </message>
    <message>
        <source>There is nothing on this layer to capture there.</source>
        <translation>此圖層在該處沒有可擷取的內容。</translation>
    </message>
    <message>
        <source>The selection holds nothing on a visible, unlocked layer.</source>
        <translation>選取範圍在可見且未鎖定的圖層上沒有任何內容。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Click: place</source>
        <translation>點擊：放置</translation>
    </message>
    <message>
        <source>Drag: move</source>
        <translation>拖曳：移動</translation>
    </message>
    <message>
        <source>Right-click: delete</source>
        <translation>右鍵：刪除</translation>
    </message>
    <message>
        <source>The project has no entity types. Add one with the Palette panel&apos;s Edit button.</source>
        <translation>專案中沒有實體類型。請用「調色盤」面板的編輯按鈕新增。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Place entity</source>
        <translation>放置實體</translation>
    </message>
    <message>
        <source>Place entities</source>
        <translation>放置實體</translation>
    </message>
    <message>
        <source>Click: paste</source>
        <translation>點擊：放下</translation>
    </message>
    <message>
        <source>Shift-click: paste and continue</source>
        <translation>Shift+點擊：放下並繼續</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc：取消</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Choose an object</source>
        <translation>選擇一個物件</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>移動節點</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Double-click an edge: add a point</source>
        <translation>按兩下邊線：新增節點</translation>
    </message>
    <message>
        <source>Right-click a point: remove it</source>
        <translation>右鍵點擊節點：移除</translation>
    </message>
    <message>
        <source>Ctrl-drag: toggle snapping</source>
        <translation>Ctrl+拖曳：切換貼齊</translation>
    </message>
    <message>
        <source>Shift: add</source>
        <translation>Shift：加選</translation>
    </message>
    <message>
        <source>Ctrl: subtract</source>
        <translation>Ctrl：減選</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>新增節點</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>移除節點</translation>
    </message>
    <message>
        <source>Select objects</source>
        <translation>選取物件</translation>
    </message>
    <message>
        <source>Rectangle select</source>
        <translation>矩形選取</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>魔術棒</translation>
    </message>
    <message>
        <source>Select same tile</source>
        <translation>選取相同圖塊</translation>
    </message>
    <message>
        <source>Drag the selection: move</source>
        <translation>拖曳選取範圍：移動</translation>
    </message>
    <message>
        <source>Ctrl: toggle snapping</source>
        <translation>Ctrl：切換貼齊</translation>
    </message>
    <message>
        <source>Click: add a point</source>
        <translation>點擊：新增節點</translation>
    </message>
    <message>
        <source>Double-click or Enter: finish</source>
        <translation>按兩下或 Enter：完成</translation>
    </message>
    <message>
        <source>Drag: draw</source>
        <translation>拖曳：繪製</translation>
    </message>
    <message>
        <source>Draw object</source>
        <translation>繪製物件</translation>
    </message>
    <message>
        <source>Draw objects</source>
        <translation>繪製物件</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻轉</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>瀏覽…</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>設定%1</translation>
    </message>
    <message>
        <source>Blank level</source>
        <translation>空白關卡</translation>
    </message>
    <message>
        <source>Draw it all by hand. A generator can be added later.</source>
        <translation>全部手繪。之後也可以加入產生器。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>圖塊集</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>One-way passages or teleporters keep the player out of this area.</source>
        <translation>單向通道或傳送點使玩家無法進入此區域。</translation>
    </message>
    <message>
        <source>A player who comes here without the right key can never reach the exit.</source>
        <translation>玩家沒帶對應的鑰匙來到這裡，就再也到不了出口。</translation>
    </message>
    <message>
        <source>A player who comes here can never reach the exit.</source>
        <translation>玩家一旦來到這裡，就再也到不了出口。</translation>
    </message>
    <message>
        <source>This teleporter has no partner to lead to.</source>
        <translation>此傳送點沒有配對的目的地。</translation>
    </message>
    <message>
        <source>The level has no terrain, so it cannot be checked until you choose which of its layers or tiles block.</source>
        <translation>關卡沒有地形，需先指定哪些圖層或圖塊會阻擋，才能檢查。</translation>
    </message>
    <message>
        <source>%1 is in a spot too narrow for the character.</source>
        <translation>%1所在的位置太窄，角色進不去。</translation>
    </message>
    <message>
        <source>%1 has no key anywhere in the level.</source>
        <translation>關卡中沒有%1的鑰匙。</translation>
    </message>
    <message>
        <source>%1 is behind its own door.</source>
        <translation>%1在它所開的門後面。</translation>
    </message>
    <message>
        <source>%1 needs a key that cannot be collected first.</source>
        <translation>%1所需的鑰匙無法事先拿到。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>Connected areas of walkable cells, with every door taken as open.</source>
        <translation>可行走格子連成的區域，所有門都視為開啟。</translation>
    </message>
    <message>
        <source>Walkable cells</source>
        <translation>可行走格數</translation>
    </message>
    <message>
        <source>Cells that can be walked on.</source>
        <translation>可以行走的格子。</translation>
    </message>
    <message>
        <source>Openness</source>
        <translation>開闊度</translation>
    </message>
    <message>
        <source>The fraction of all cells that can be walked on, from 0 to 1.</source>
        <translation>可行走格子占全部格子的比例，從 0 到 1。</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>路線長度</translation>
    </message>
    <message>
        <source>The minimum number of steps from the start to an exit, collecting keys as needed.</source>
        <translation>從起點到出口的最少步數，包含拿取所需的鑰匙。</translation>
    </message>
    <message>
        <source>Path cost</source>
        <translation>路線成本</translation>
    </message>
    <message>
        <source>The minimum total terrain cost of a path from the start to an exit.</source>
        <translation>從起點到出口沿途地形成本總和的最小值。</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>Walkable cells with only one way out.</source>
        <translation>只有一條出路的可行走格子。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>環路</translation>
    </message>
    <message>
        <source>Obstacles that can be walked all the way around.</source>
        <translation>可以繞行一整圈的障礙物。</translation>
    </message>
    <message>
        <source>Choke points</source>
        <translation>咽喉點</translation>
    </message>
    <message>
        <source>Walkable cells that would split their region if they were blocked.</source>
        <translation>一旦堵住就會分割所在區域的可行走格子。</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間數</translation>
    </message>
    <message>
        <source>Open areas, separated by doorways and corridors.</source>
        <translation>由門口和走廊隔開的開闊區域。</translation>
    </message>
    <message>
        <source>The level&apos;s width in cells.</source>
        <translation>關卡的寬度，以格為單位。</translation>
    </message>
    <message>
        <source>The level&apos;s height in cells.</source>
        <translation>關卡的高度，以格為單位。</translation>
    </message>
    <message>
        <source>How many entities of this type the level has.</source>
        <translation>關卡中此類型實體的數量。</translation>
    </message>
    <message>
        <source>The character cannot stand there.</source>
        <translation>角色無法站在那裡。</translation>
    </message>
    <message>
        <source>The level has no start that the character can stand on. Point at a floor cell to walk from there.</source>
        <translation>關卡沒有角色能站立的起點。請指向一格地板，從那裡開始試走。</translation>
    </message>
    <message>
        <source>A look of this kind has no mask %1.</source>
        <translation>此類外觀沒有遮罩 %1。</translation>
    </message>
    <message>
        <source>A weight must be from 1 to %1.</source>
        <translation>權重必須介於 1 到 %1。</translation>
    </message>
    <message>
        <source>Delete the layer &quot;%1&quot; first.</source>
        <translation>請先刪除圖層「%1」。</translation>
    </message>
    <message>
        <source>The object is no longer there.</source>
        <translation>該物件已不存在。</translation>
    </message>
    <message>
        <source>no collision is written, as the level has no terrain and nothing says which of its layers or tiles block</source>
        <translation>未寫入碰撞，因為關卡沒有地形，也未指定哪些圖層或圖塊會阻擋</translation>
    </message>
    <message>
        <source>collision is written as a layer, as rectangles cannot cover staggered or hexagonal cells</source>
        <translation>矩形無法涵蓋交錯或六邊形格子，因此碰撞寫為圖層</translation>
    </message>
    <message>
        <source>the levels and their layers span more cells than the limit of %1</source>
        <translation>各關卡及其圖層的格子總數超過上限 %1</translation>
    </message>
    <message>
        <source>%1 cannot read this format; the name must end in %2</source>
        <translation>%1 無法讀取此格式；檔名必須以 %2 結尾</translation>
    </message>
    <message>
        <source>%1 cannot read %2 layers, so they are written as %3</source>
        <translation>%1 無法讀取 %2 圖層，因此改寫為 %3</translation>
    </message>
    <message>
        <source>%1 cannot read tileset files, so the tilesets are embedded</source>
        <translation>%1 無法讀取圖塊集檔案，因此圖塊集已內嵌</translation>
    </message>
    <message>
        <source>%1 is not known to read oblique maps</source>
        <translation>尚不確定 %1 能否讀取斜投影地圖</translation>
    </message>
    <message>
        <source>%1 cannot read infinite maps, so the map is finite and its cell %2,%3 has become 0,0</source>
        <translation>%1 無法讀取無限地圖，因此地圖改為有限，格子 %2,%3 變為 0,0</translation>
    </message>
    <message>
        <source>%1 only approximates ellipses</source>
        <translation>%1 只能近似呈現橢圓</translation>
    </message>
    <message>
        <source>%1 cannot turn tiles by 120 degrees, so those turns are left out</source>
        <translation>%1 無法將圖塊旋轉 120 度，因此已略去這些旋轉</translation>
    </message>
    <message>
        <source>%1 finds tilesets by name, so one has become &quot;%2&quot;</source>
        <translation>%1 依名稱尋找圖塊集，因此其中一個已改名為「%2」</translation>
    </message>
    <message>
        <source>%1 fails on list properties and unset colours, so they are left out</source>
        <translation>%1 遇到清單屬性和未設定的顏色會出錯，因此已將其略去</translation>
    </message>
    <message>
        <source>%1 needs Tiled&apos;s project file to read class properties</source>
        <translation>%1 需要 Tiled 的專案檔才能讀取類別屬性</translation>
    </message>
    <message>
        <source>%1 ignores the classes of maps, layers and tilesets</source>
        <translation>%1 會忽略地圖、圖層和圖塊集的類別</translation>
    </message>
    <message>
        <source>%1 has no transparent colours, so &quot;%2&quot; gets a transparent copy of its image</source>
        <translation>%1 不支援透明色，因此「%2」改用其圖片的透明副本</translation>
    </message>
    <message>
        <source>%1 expects a margin on all sides, so &quot;%2&quot; gets a padded copy of its image</source>
        <translation>%1 要求四邊都有邊距，因此「%2」改用補足邊距的圖片副本</translation>
    </message>
    <message>
        <source>%1 expects a margin on all sides, and will miscount the tiles of &quot;%2&quot;</source>
        <translation>%1 要求四邊都有邊距，會算錯「%2」的圖塊數</translation>
    </message>
    <message>
        <source>%1 is not a local file, so it is not copied</source>
        <translation>%1 不是本機檔案，因此未複製</translation>
    </message>
    <message>
        <source>the project uses this as an image, tileset or template, so it is not replaced</source>
        <translation>專案將此檔案用作圖片、圖塊集或範本，因此未取代</translation>
    </message>
    <message>
        <source>this is not the index of a tile</source>
        <translation>這不是圖塊的索引</translation>
    </message>
    <message>
        <source>a list of four numbers</source>
        <translation>含四個數字的清單</translation>
    </message>
    <message>
        <source>the project has no such tileset</source>
        <translation>專案中沒有此圖塊集</translation>
    </message>
    <message>
        <source>the objects made from the template %1 are detached from it</source>
        <translation>由範本 %1 建立的物件已與範本分離</translation>
    </message>
    <message>
        <source>the template %1 could not be read, so the map still refers to it</source>
        <translation>無法讀取範本 %1，因此地圖仍參照它</translation>
    </message>
    <message>
        <source>properties are nested deeper than the limit of %1</source>
        <translation>屬性的巢狀結構超過 %1 層的上限</translation>
    </message>
    <message>
        <source>the image is larger than the limit of %1 pixels a side and %2 million in all</source>
        <translation>圖片超過每邊 %1 像素、總計 %2 百萬像素的上限</translation>
    </message>
    <message>
        <source>a prefab is at most %1×%1 cells</source>
        <translation>預製物件最大為 %1×%1 格</translation>
    </message>
    <message>
        <source>a prefab holds only entities</source>
        <translation>預製物件中的物件只能是實體</translation>
    </message>
    <message>
        <source>it must be as large as the map</source>
        <translation>大小必須與地圖相同</translation>
    </message>
    <message>
        <source>this is not a Mapwright preset: it has no presetVersion number</source>
        <translation>這不是 Mapwright 預設集：沒有 presetVersion 版本號</translation>
    </message>
    <message>
        <source>a preset needs at least one step</source>
        <translation>預設集至少需要一個步驟</translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1 MiB</source>
        <translation>大小將超過 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>there are more entities than the limit of %1</source>
        <translation>實體數超過上限 %1</translation>
    </message>
    <message>
        <source>a tile and its weight</source>
        <translation>圖塊及其權重</translation>
    </message>
    <message>
        <source>the id of a tileset</source>
        <translation>某個圖塊集的 ID</translation>
    </message>
    <message>
        <source>a look of this kind has no such mask</source>
        <translation>此類外觀沒有該遮罩</translation>
    </message>
    <message>
        <source>corner and Wang looks need a layer of their own</source>
        <translation>角落和 Wang 外觀需要獨立的圖層</translation>
    </message>
    <message>
        <source>1 to %1 different names</source>
        <translation>互不相同的 1 至 %1 個名稱</translation>
    </message>
    <message>
        <source>cell %1,%2 does not hold a tile number</source>
        <translation>格子 %1,%2 中不是圖塊編號</translation>
    </message>
    <message>
        <source>the data inflates to more than the %1 bytes that its cells need</source>
        <translation>資料解壓縮後超過格子所需的 %1 位元組</translation>
    </message>
    <message>
        <source>the data is not valid %1</source>
        <translation>資料不是有效的 %1</translation>
    </message>
    <message>
        <source>the data ends in the middle of a tile</source>
        <translation>資料在某個圖塊的中途結束</translation>
    </message>
    <message>
        <source>the layers hold more cells than the limit of %1</source>
        <translation>各圖層的格子數超過上限 %1</translation>
    </message>
    <message>
        <source>the tiles are spread over %1×%2 cells; the limit is %3 a side</source>
        <translation>圖塊分布在 %1×%2 格內；每邊上限為 %3 格</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is given the bounds of the map; tiles outside them are not kept</source>
        <translation>圖層「%1」改用地圖的邊界；邊界外的圖塊不會保留</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing; expected %2</source>
        <translation>缺少「%1」；應為%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;; expected %3</source>
        <translation>「%1」的值是「%2」；應為%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list</source>
        <translation>「%1」不是清單</translation>
    </message>
    <message>
        <source>JSON cannot hold an image that has no file</source>
        <translation>JSON 無法儲存沒有檔案的圖片</translation>
    </message>
    <message>
        <source>the layer is offset by more than the limit of %1 pixels</source>
        <translation>圖層的位移超過 %1 像素的上限</translation>
    </message>
    <message>
        <source>a layer without &quot;visible&quot; and &quot;opacity&quot; does not show, as in Tiled</source>
        <translation>與 Tiled 一樣，沒有「visible」和「opacity」的圖層不會顯示</translation>
    </message>
    <message>
        <source>the blend mode &quot;%1&quot; is not kept</source>
        <translation>混合模式「%1」不會保留</translation>
    </message>
    <message>
        <source>the obsolete position of the layer &quot;%1&quot; is not kept</source>
        <translation>圖層「%1」已淘汰的位置值不會保留</translation>
    </message>
    <message>
        <source>the map has more layers than the limit of %1</source>
        <translation>地圖的圖層數超過上限 %1</translation>
    </message>
    <message>
        <source>the ids go past the limit of %1</source>
        <translation>ID 超過上限 %1</translation>
    </message>
    <message>
        <source>two layers have the id %1; the second now has %2</source>
        <translation>兩個圖層的 ID 都是 %1；第二個已改為 %2</translation>
    </message>
    <message>
        <source>two objects have the id %1; the second now has %2</source>
        <translation>兩個物件的 ID 都是 %1；第二個已改為 %2</translation>
    </message>
    <message>
        <source>point %1 is not a pair of numbers</source>
        <translation>節點 %1 不是一對數字</translation>
    </message>
    <message>
        <source>the object reaches past the limit of %1 cells</source>
        <translation>物件超出 %1 格的上限</translation>
    </message>
    <message>
        <source>a tile number</source>
        <translation>圖塊編號</translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation>範本中沒有物件</translation>
    </message>
    <message>
        <source>the object of a template cannot use a template</source>
        <translation>範本中的物件不能再使用範本</translation>
    </message>
    <message>
        <source>the template %1 is missing or cannot be read; its objects are kept</source>
        <translation>範本 %1 遺失或無法讀取；其物件已保留</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; cannot be read as %2, and is kept as a string</source>
        <translation>屬性「%1」無法以 %2 讀取，已保留為字串</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is given twice; the last value is kept</source>
        <translation>屬性「%1」出現兩次；保留最後的值</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>這不是 Tiled 地圖</translation>
    </message>
    <message>
        <source>this is not a Tiled tileset</source>
        <translation>這不是 Tiled 圖塊集</translation>
    </message>
    <message>
        <source>this is not a Tiled template</source>
        <translation>這不是 Tiled 範本</translation>
    </message>
    <message>
        <source>the image stored here cannot be read</source>
        <translation>無法讀取此處儲存的圖片</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in &quot;%2&quot; is not kept</source>
        <translation>「%2」中的「%1」不會保留</translation>
    </message>
    <message>
        <source>tile %1 is described twice; the last description is kept</source>
        <translation>圖塊 %1 定義了兩次；保留最後的定義</translation>
    </message>
    <message>
        <source>the image is %1×%2 pixels, not %3×%4 as stated, so tiles may have moved</source>
        <translation>圖片為 %1×%2 像素，而非宣告的 %3×%4，圖塊可能已錯位</translation>
    </message>
    <message>
        <source>the tileset has more tiles than the limit of %1</source>
        <translation>圖塊集的圖塊數超過上限 %1</translation>
    </message>
    <message>
        <source>the tileset %1 is missing or cannot be read; its tiles are kept</source>
        <translation>圖塊集 %1 遺失或無法讀取；其圖塊已保留</translation>
    </message>
    <message>
        <source>a tileset file cannot refer to a tileset file</source>
        <translation>圖塊集檔案不能參照圖塊集檔案</translation>
    </message>
    <message>
        <source>tile number %1 belongs to no tileset</source>
        <translation>圖塊編號 %1 不屬於任何圖塊集</translation>
    </message>
    <message>
        <source>tile %1 of the tileset &quot;%2&quot; is past the limit of %3</source>
        <translation>圖塊集「%2」的圖塊 %1 超過上限 %3</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile %2; such tiles are kept</source>
        <translation>圖塊集「%1」沒有圖塊 %2；此類圖塊已保留</translation>
    </message>
    <message>
        <source>%1 numbers, none above %2</source>
        <translation>不大於 %2 的 %1 個數字</translation>
    </message>
    <message>
        <source>a Wang set has more colours than the limit of %1</source>
        <translation>Wang 集的顏色數超過上限 %1</translation>
    </message>
    <message>
        <source>the Wang set has no colour %1</source>
        <translation>Wang 集沒有顏色 %1</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>元素的巢狀結構超過 %1 層的上限</translation>
    </message>
    <message>
        <source>line %1, column %2: this cannot be read as XML (%3)</source>
        <translation>第 %1 行，第 %2 欄：無法以 XML 讀取（%3）</translation>
    </message>
    <message>
        <source>this is not a Tiled map: it has no orientation</source>
        <translation>這不是 Tiled 地圖：未指定地圖方向</translation>
    </message>
    <message>
        <source>eight colour numbers</source>
        <translation>八個顏色編號</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 必須是%2</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: the character &quot;%4&quot; is not in the legend</source>
        <translation>%1，第 %2 行，第 %3 欄：圖例中沒有字元「%4」</translation>
    </message>
    <message>
        <source>a text map of up to %1×%1 cells</source>
        <translation>不超過 %1×%1 格的文字地圖</translation>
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
        <translation>產生器「%1」在 %2,%3 處失敗：%4</translation>
    </message>
    <message>
        <source>This level is oblique.</source>
        <translation>此關卡為斜投影關卡。</translation>
    </message>
    <message>
        <source>This level is staggered.</source>
        <translation>此關卡為交錯關卡。</translation>
    </message>
    <message>
        <source>This level is hexagonal.</source>
        <translation>此關卡為六邊形關卡。</translation>
    </message>
    <message>
        <source>%1 Terrain, generators and checks work only on orthogonal and isometric levels.</source>
        <translation>%1地形、產生器和檢查僅適用於正交和等角關卡。</translation>
    </message>
    <message>
        <source>a project holds at most %1 tilesets</source>
        <translation>一個專案最多容納 %1 個圖塊集</translation>
    </message>
    <message>
        <source>A prefab is made of terrain. First choose which layers or tiles block.</source>
        <translation>預製物件由地形構成。請先指定哪些圖層或圖塊會阻擋。</translation>
    </message>
    <message>
        <source>There is nothing there to make a prefab of.</source>
        <translation>那裡沒有可製成預製物件的內容。</translation>
    </message>
    <message>
        <source>Nothing can join the socket at %1: it needs an untagged one of width %2.</source>
        <translation>%1 處的接口無可連接：需要寬度為 %2 且無標籤的接口。</translation>
    </message>
    <message>
        <source>Nothing can join the socket at %1: it needs one of width %2, tagged &quot;%3&quot;.</source>
        <translation>%1 處的接口無可連接：需要寬度為 %2、標籤為「%3」的接口。</translation>
    </message>
    <message>
        <source>The socket at %1 is not on the outline, facing outward, so it is not used.</source>
        <translation>%1 處的接口不在輪廓上或未朝外，因此不會使用。</translation>
    </message>
    <message>
        <source>The socket at %1 is cut off from the room&apos;s floor.</source>
        <translation>%1 處的接口與房間地板不相通。</translation>
    </message>
    <message>
        <source>A corridor needs at least two sockets.</source>
        <translation>走廊至少需要兩個接口。</translation>
    </message>
    <message>
        <source>It has no socket yet, so nothing can join it.</source>
        <translation>它還沒有接口，因此無法連接。</translation>
    </message>
    <message>
        <source>The entity at %1 is outside the outline, so it is left out.</source>
        <translation>%1 處的實體在輪廓之外，因此被略去。</translation>
    </message>
    <message>
        <source>Each prefab needs a name of its own.</source>
        <translation>每個預製物件都需要獨有的名稱。</translation>
    </message>
    <message>
        <source>At least one turn must be allowed.</source>
        <translation>至少要允許一種方向。</translation>
    </message>
    <message>
        <source>A prefab is at most %1×%1 cells, and this is %2×%3.</source>
        <translation>預製物件最大為 %1×%1 格，而這個是 %2×%3。</translation>
    </message>
    <message>
        <source>An entity in a prefab cannot refer to another object.</source>
        <translation>預製物件中的實體不能參照其他物件。</translation>
    </message>
    <message>
        <source>Two sockets cannot share a cell.</source>
        <translation>兩個接口不能共用一格。</translation>
    </message>
    <message>
        <source>Move %1 onto the nearest floor.</source>
        <translation>將%1移到最近的地板上。</translation>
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
        <translation>將%1移到玩家能到達的最近格子。</translation>
    </message>
    <message>
        <source>Add %1 before its door.</source>
        <translation>在對應的門前新增%1。</translation>
    </message>
    <message>
        <source>Remove %1 and its partner.</source>
        <translation>移除%1及與其配對的實體。</translation>
    </message>
    <message>
        <source>A fix would have to change paint or something locked.</source>
        <translation>修復需要變更手繪或鎖定的內容。</translation>
    </message>
    <message>
        <source>There is no automatic fix for this.</source>
        <translation>此問題無法自動修復。</translation>
    </message>
    <message>
        <source>It needs a key that could not be made reachable.</source>
        <translation>所需的鑰匙無法移到可到達之處。</translation>
    </message>
    <message>
        <source>A fix would open a way around a locked door.</source>
        <translation>修復會打通一條繞過上鎖的門的路。</translation>
    </message>
    <message>
        <source>No small change to the level fixes it.</source>
        <translation>小幅變更關卡無法修復此問題。</translation>
    </message>
    <message>
        <source>There is no metric &quot;%1&quot;; there are %2</source>
        <translation>沒有指標「%1」；可用的有 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a condition: write a metric, one of &gt;= &lt;= &gt; &lt; = != and a number, in quotes, such as &apos;rooms&gt;=4&apos;</source>
        <translation>「%1」不是條件：請在引號內依序寫出指標、&gt;= &lt;= &gt; &lt; = != 之一和數字，如 &apos;rooms&gt;=4&apos;</translation>
    </message>
    <message>
        <source>A theme needs a name that no other theme has.</source>
        <translation>主題需要一個不與其他主題重複的名稱。</translation>
    </message>
    <message>
        <source>At least one mask needs a tile.</source>
        <translation>至少要有一個遮罩指定了圖塊。</translation>
    </message>
    <message>
        <source>Only art that comes from one of your own sheets can be animated.</source>
        <translation>只有來自你自己的圖集的美術才能設定動畫。</translation>
    </message>
    <message>
        <source>Each frame must lie at least one tile from the one before it.</source>
        <translation>每個影格與前一個至少要相距一個圖塊。</translation>
    </message>
    <message>
        <source>Frame %1 does not fit into the sheet, which has %2×%3 tiles.</source>
        <translation>影格 %1 超出了圖集（%2×%3 個圖塊）。</translation>
    </message>
    <message>
        <source>Only the tiles of your own tilesets can be animated.</source>
        <translation>只有你自己的圖塊集中的圖塊才能設定動畫。</translation>
    </message>
    <message>
        <source>The block does not fit into the sheet, which has %1×%2 tiles.</source>
        <translation>圖塊組超出了圖集（%1×%2 個圖塊）。</translation>
    </message>
    <message>
        <source>Tiles can be put together from quarters only if their sheet is an image file and they are at least 2×2 pixels large.</source>
        <translation>只有圖集是圖片檔且圖塊不小於 2×2 像素時，才能用四分之一塊拼合圖塊。</translation>
    </message>
    <message>
        <source>an image of %1×%2 pixels is too large</source>
        <translation>%1×%2 像素的圖片太大</translation>
    </message>
    <message>
        <source>A block can be taken only from a tileset that is one sheet.</source>
        <translation>只能從由單張圖集構成的圖塊集中取圖塊組。</translation>
    </message>
    <message>
        <source>At least one variant needs a weight above 0.</source>
        <translation>至少要有一個變體的權重大於 0。</translation>
    </message>
    <message>
        <source>a tile&apos;s sides must be from 1 to %1 pixels, and the margin and the spacing from 0 to %1</source>
        <translation>圖塊邊長必須為 1 至 %1 像素，邊距和間距必須為 0 至 %1</translation>
    </message>
    <message>
        <source>the image is %1×%2 pixels large and holds no whole tile</source>
        <translation>圖片為 %1×%2 像素，容不下一個完整的圖塊</translation>
    </message>
    <message>
        <source>a tileset holds at most %1 tiles</source>
        <translation>一個圖塊集最多容納 %1 個圖塊</translation>
    </message>
    <message>
        <source>Single tile</source>
        <translation>單一圖塊</translation>
    </message>
    <message>
        <source>Weighted variants</source>
        <translation>加權變體</translation>
    </message>
    <message>
        <source>3×3 box</source>
        <translation>3×3 九宮格</translation>
    </message>
    <message>
        <source>RPG Maker A2</source>
        <translation>RPG Maker A2</translation>
    </message>
    <message>
        <source>Edges, pictorial</source>
        <translation>邊緣，依圖形排列</translation>
    </message>
    <message>
        <source>Edges, island order</source>
        <translation>邊緣，島嶼順序</translation>
    </message>
    <message>
        <source>Edges, clockwise</source>
        <translation>邊緣，順時針</translation>
    </message>
    <message>
        <source>Corners (dual grid)</source>
        <translation>角落（雙網格）</translation>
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
        <translation>沒有圖集配置「%1」。</translation>
    </message>
    <message>
        <source>My theme</source>
        <translation>我的主題</translation>
    </message>
    <message>
        <source>There is no theme &quot;%1&quot;.</source>
        <translation>沒有主題「%1」。</translation>
    </message>
    <message>
        <source>A built-in theme cannot be changed. Make a copy of it first.</source>
        <translation>內建主題無法變更。請先建立副本。</translation>
    </message>
    <message>
        <source>There is no terrain &quot;%1&quot;.</source>
        <translation>沒有地形「%1」。</translation>
    </message>
    <message>
        <source>A Wang set is assigned by its colours.</source>
        <translation>Wang 集需依顏色指定。</translation>
    </message>
    <message>
        <source>A theme can have at most %1 layers.</source>
        <translation>一個主題最多可有 %1 個圖層。</translation>
    </message>
    <message>
        <source>The layer has no tiles of that Wang set.</source>
        <translation>圖層中沒有該 Wang 集的圖塊。</translation>
    </message>
    <message>
        <source>Only your own tilesets can be removed.</source>
        <translation>只能移除你自己的圖塊集。</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; is still used by a level, a theme or an icon.</source>
        <translation>仍有關卡、主題或圖示在使用圖塊集「%1」。</translation>
    </message>
    <message>
        <source>it lacks a Wang set or a colour that a theme draws with</source>
        <translation>缺少主題繪製所用的 Wang 集或顏色</translation>
    </message>
    <message>
        <source>no colour</source>
        <translation>無顏色</translation>
    </message>
    <message>
        <source>%1 at the top</source>
        <translation>上方為 %1</translation>
    </message>
    <message>
        <source>%1 at the top right</source>
        <translation>右上為 %1</translation>
    </message>
    <message>
        <source>%1 on the right</source>
        <translation>右側為 %1</translation>
    </message>
    <message>
        <source>%1 at the bottom right</source>
        <translation>右下為 %1</translation>
    </message>
    <message>
        <source>%1 at the bottom</source>
        <translation>下方為 %1</translation>
    </message>
    <message>
        <source>%1 at the bottom left</source>
        <translation>左下為 %1</translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>左側為 %1</translation>
    </message>
    <message>
        <source>%1 at the top left</source>
        <translation>左上為 %1</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no transition with %2. It is needed at %3, where cells are drawn in another colour so that the seams fit.</source>
        <translation>Wang 集「%1」缺少過渡（%2）。%3 處需要它，那裡的格子改用其他顏色繪製，使接縫吻合。</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no transition with %2. It is needed at %3, where the closest match is drawn and a seam shows.</source>
        <translation>Wang 集「%1」缺少過渡（%2）。%3 處需要它，那裡改用最相近的圖塊，會露出接縫。</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no tile for a single cell of %2. It is needed at %3, where the cell is drawn like its surroundings.</source>
        <translation>Wang 集「%1」缺少用於單獨一格 %2 的圖塊。%3 處需要它，該格會畫得與周圍相同。</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; has no Wang set with a colour. Give it a terrain set in Tiled.</source>
        <translation>圖塊集「%1」沒有帶顏色的 Wang 集。請在 Tiled 中為它新增地形集。</translation>
    </message>
    <message>
        <source>No terrain has been given a colour. The colours are %1.</source>
        <translation>尚未給任何地形指定顏色。可用的顏色有 %1。</translation>
    </message>
    <message>
        <source>There is no terrain &quot;%1&quot;. The terrains are %2.</source>
        <translation>沒有地形「%1」。可用的地形有 %2。</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; has no colour &quot;%2&quot;. Its colours are %3.</source>
        <translation>圖塊集「%1」沒有顏色「%2」。它的顏色有 %3。</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no tiles.</source>
        <translation>Wang 集「%1」沒有圖塊。</translation>
    </message>
    <message>
        <source>No terrain has been given a colour.</source>
        <translation>尚未給任何地形指定顏色。</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Exported, with these warnings:</source>
        <translation>已匯出，但有以下警告：</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在匯出…</translation>
    </message>
    <message>
        <source>Reroll s&amp;election</source>
        <translation>重新產生選取範圍(&amp;E)</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Save it to keep it.</source>
        <translation>%1 已不在磁碟上。請儲存以保留它。</translation>
    </message>
    <message>
        <source>Projects and maps</source>
        <translation>專案與地圖</translation>
    </message>
    <message>
        <source>The map is open, with these warnings:</source>
        <translation>地圖已開啟，但有以下警告：</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在儲存…</translation>
    </message>
    <message>
        <source>Discard this work permanently?</source>
        <translation>要永久捨棄這些內容嗎？</translation>
    </message>
    <message>
        <source>Play tile animations</source>
        <translation>播放圖塊動畫</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持續時間</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Animate tile %1</source>
        <translation>圖塊 %1 的動畫</translation>
    </message>
    <message>
        <source>Click tiles, or drag over several, to add them as frames. A tile with no frames is not animated.</source>
        <translation>點擊圖塊或拖曳過多個圖塊，將其新增為影格。沒有影格的圖塊保持靜止。</translation>
    </message>
    <message>
        <source>The art could not be used.</source>
        <translation>無法使用該美術。</translation>
    </message>
    <message>
        <source>Add tileset</source>
        <translation>新增圖塊集</translation>
    </message>
    <message>
        <source>Use art from a sheet</source>
        <translation>使用圖集中的美術</translation>
    </message>
    <message>
        <source>Not all of %1 could be read.</source>
        <translation>%1 有部分內容無法讀取。</translation>
    </message>
    <message>
        <source>Turn tiles into terrain</source>
        <translation>將圖塊轉為地形</translation>
    </message>
    <message>
        <source>Wang set</source>
        <translation>Wang 集</translation>
    </message>
    <message>
        <source>Import a sheet or tileset</source>
        <translation>匯入圖集或圖塊集</translation>
    </message>
    <message>
        <source>Use art from a tileset</source>
        <translation>使用圖塊集中的美術</translation>
    </message>
    <message>
        <source>Edit masks</source>
        <translation>編輯遮罩</translation>
    </message>
    <message>
        <source>Pick a tile in the Tiles panel first.</source>
        <translation>請先在「圖塊」面板中選擇一個圖塊。</translation>
    </message>
    <message>
        <source>Animate tile</source>
        <translation>設定圖塊動畫</translation>
    </message>
    <message>
        <source>The tiles could not be turned into terrain.</source>
        <translation>無法將圖塊轉為地形。</translation>
    </message>
    <message>
        <source>No tile of this layer belongs to a Wang set, which Tiled calls a terrain set.</source>
        <translation>此圖層沒有屬於 Wang 集（Tiled 中稱為地形集）的圖塊。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>尋找…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>尋找 %1</translation>
    </message>
    <message>
        <source>Add new tiles</source>
        <translation>納入新圖塊</translation>
    </message>
    <message>
        <source>Rename theme</source>
        <translation>重新命名主題</translation>
    </message>
    <message>
        <source>&amp;New theme…</source>
        <translation>新增主題(&amp;N)…</translation>
    </message>
    <message>
        <source>New theme</source>
        <translation>新增主題</translation>
    </message>
    <message>
        <source>&amp;Duplicate theme…</source>
        <translation>再製主題(&amp;D)…</translation>
    </message>
    <message>
        <source>Duplicate theme</source>
        <translation>再製主題</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>&amp;Rename theme…</source>
        <translation>重新命名主題(&amp;R)…</translation>
    </message>
    <message>
        <source>Delete theme</source>
        <translation>刪除主題</translation>
    </message>
    <message>
        <source>Edit &amp;masks…</source>
        <translation>編輯遮罩(&amp;M)…</translation>
    </message>
    <message>
        <source>Wang &amp;colours…</source>
        <translation>Wang 顏色(&amp;C)…</translation>
    </message>
    <message>
        <source>Turn this layer&apos;s tiles into &amp;terrain</source>
        <translation>將此圖層的圖塊轉為地形(&amp;T)</translation>
    </message>
    <message>
        <source>Draw terrain with this tile&amp;set…</source>
        <translation>用此圖塊集繪製地形(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Animate the picked tile…</source>
        <translation>為所選圖塊設定動畫(&amp;A)…</translation>
    </message>
    <message>
        <source>Remove this tileset</source>
        <translation>移除此圖塊集</translation>
    </message>
    <message>
        <source>Remove tileset</source>
        <translation>移除圖塊集</translation>
    </message>
    <message>
        <source>Start or open a level to draw with %1.</source>
        <translation>請先建立或開啟關卡，再用 %1 繪製。</translation>
    </message>
    <message>
        <source>A&amp;rt</source>
        <translation>美術(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import a sheet or tileset…</source>
        <translation>匯入圖集或圖塊集(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Locate missing files…</source>
        <translation>尋找遺失的檔案(&amp;L)…</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>變體</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>The sheet has inner corners</source>
        <translation>圖集含內角</translation>
    </message>
    <message>
        <source>Click the top left of the 2×2 tiles that have a hole in their middle.</source>
        <translation>請點擊中間有洞的 2×2 圖塊的左上角。</translation>
    </message>
    <message>
        <source>%1: %2×%3 tiles</source>
        <translation>%1：%2×%3 個圖塊</translation>
    </message>
    <message>
        <source>Preview of the level</source>
        <translation>關卡預覽</translation>
    </message>
    <message>
        <source>Drag to see other parts of the level.</source>
        <translation>拖曳可檢視關卡的其他部分。</translation>
    </message>
    <message>
        <source>Masks of %1</source>
        <translation>%1的遮罩</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Which neighbours decide a cell&apos;s tile</source>
        <translation>由哪些相鄰格決定格子的圖塊</translation>
    </message>
    <message>
        <source>Single: no neighbours</source>
        <translation>單一：不看相鄰格</translation>
    </message>
    <message>
        <source>Edge: four sides</source>
        <translation>邊緣：四個邊</translation>
    </message>
    <message>
        <source>Blob: sides and corners</source>
        <translation>Blob：邊和角</translation>
    </message>
    <message>
        <source>Corner: where four cells meet</source>
        <translation>角落：四格交會處</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>填補空缺</translation>
    </message>
    <message>
        <source>A missing mask draws the closest match, rather than nothing.</source>
        <translation>缺少的遮罩用最相近的繪製，而非留空。</translation>
    </message>
    <message>
        <source>Clear all masks</source>
        <translation>清除所有遮罩</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Click a tile for this mask. Drag or Ctrl-click for variants. Filling a gap moves on to the next one.</source>
        <translation>點擊圖塊以用於此遮罩。拖曳或 Ctrl+點擊可新增變體。填好一個空缺後會移到下一個。</translation>
    </message>
    <message>
        <source>Every mask has a tile.</source>
        <translation>每個遮罩都有圖塊。</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>遮罩 %1</translation>
    </message>
    <message>
        <source>Mask %1 is missing, so mask %2 is drawn.</source>
        <translation>缺少遮罩 %1，因此繪製遮罩 %2。</translation>
    </message>
    <message>
        <source>Mask %1 is missing, so nothing is drawn.</source>
        <translation>缺少遮罩 %1，因此不繪製。</translation>
    </message>
    <message>
        <source>Art from %1</source>
        <translation>來自 %1 的美術</translation>
    </message>
    <message>
        <source>Add as an image layer</source>
        <translation>新增為圖片圖層</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>繪製目標</translation>
    </message>
    <message>
        <source>Keep its old art</source>
        <translation>保留原有美術</translation>
    </message>
    <message>
        <source>1. Choose what to draw</source>
        <translation>1. 選擇要繪製的內容</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>圖塊</translation>
    </message>
    <message>
        <source>The width and height of a tile, in pixels</source>
        <translation>圖塊的寬度和高度，以像素為單位</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>邊距</translation>
    </message>
    <message>
        <source>Pixels above and left of the first tile</source>
        <translation>第一個圖塊上方和左側的像素數</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>Pixels between two tiles</source>
        <translation>兩個圖塊之間的像素數</translation>
    </message>
    <message>
        <source>Give the level this tile size</source>
        <translation>讓關卡使用此圖塊大小</translation>
    </message>
    <message>
        <source>3. Pick the picture that looks right</source>
        <translation>3. 選擇看起來正確的圖</translation>
    </message>
    <message>
        <source>Add as a tileset</source>
        <translation>新增為圖塊集</translation>
    </message>
    <message>
        <source>Use this art</source>
        <translation>使用此美術</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
    <message>
        <source>2. Click the sprite for %1</source>
        <translation>2. 點擊%1的圖像</translation>
    </message>
    <message>
        <source>2. Drag over the block for %1, or click its first tile</source>
        <translation>2. 拖曳選取%1的圖塊組，或點擊其第一個圖塊</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>圖集</translation>
    </message>
    <message>
        <source>It has no art in this theme, so its icon or colour is drawn.</source>
        <translation>它在此主題中沒有美術，因此繪製其圖示或顏色。</translation>
    </message>
    <message>
        <source>It is drawn by the Wang set &quot;%1&quot;.</source>
        <translation>由 Wang 集「%1」繪製。</translation>
    </message>
    <message>
        <source>Autotiled, with a tile for every mask.</source>
        <translation>自動圖塊，每個遮罩都有圖塊。</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空白格子</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>How this level looks. Changing it changes no terrain.</source>
        <translation>此關卡的外觀。變更它不會改變地形。</translation>
    </message>
    <message>
        <source>Change theme</source>
        <translation>變更主題</translation>
    </message>
    <message>
        <source>Art by terrain</source>
        <translation>各地形的美術</translation>
    </message>
    <message>
        <source>Art of</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>The terrain whose art is set below</source>
        <translation>下方要設定美術的地形</translation>
    </message>
    <message>
        <source>This theme is built in. A change goes into a copy of it.</source>
        <translation>這是內建主題。變更會寫入它的副本。</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>銜接</translation>
    </message>
    <message>
        <source>No border is drawn towards these terrains.</source>
        <translation>與這些地形相鄰處不繪製邊界。</translation>
    </message>
    <message>
        <source>Set what a terrain joins</source>
        <translation>設定地形的銜接</translation>
    </message>
    <message>
        <source>Joins outside</source>
        <translation>銜接外部</translation>
    </message>
    <message>
        <source>The outside of the level counts as filled, so no border is drawn along its edge.</source>
        <translation>關卡外部視為已填滿，因此邊緣沒有邊界。</translation>
    </message>
    <message>
        <source>How many tiles each frame&apos;s block lies from the one before</source>
        <translation>每個影格的圖塊組與前一個相距多少個圖塊</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>How many copies of its block the sheet has. With 1 it is not animated.</source>
        <translation>圖集中有幾份它的圖塊組。為 1 時保持靜止。</translation>
    </message>
    <message>
        <source>Step right</source>
        <translation>向右間隔</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>向下間隔</translation>
    </message>
    <message>
        <source>How long each frame shows</source>
        <translation>每個影格顯示多久</translation>
    </message>
    <message>
        <source>Leave this tile out</source>
        <translation>排除此圖塊</translation>
    </message>
    <message>
        <source>Missing transitions</source>
        <translation>缺少的過渡</translation>
    </message>
    <message>
        <source>Only add the tileset</source>
        <translation>僅新增圖塊集</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>無顏色</translation>
    </message>
    <message>
        <source>Other terrains</source>
        <translation>其他地形</translation>
    </message>
    <message>
        <source>Terrains in this level</source>
        <translation>此關卡中的地形</translation>
    </message>
    <message>
        <source>Terrains with no colour keep their art</source>
        <translation>沒有顏色的地形保留原有美術</translation>
    </message>
    <message>
        <source>Looking for missing transitions…</source>
        <translation>正在尋找此集缺少的過渡…</translation>
    </message>
    <message>
        <source>The set has every transition that this level needs.</source>
        <translation>此集具備此關卡所需的全部過渡。</translation>
    </message>
    <message>
        <source>Tiles have no terrain, so choose which of them are walls. The checks and the exported collision follow this.</source>
        <translation>圖塊沒有地形，因此請指定哪些是牆。檢查和匯出的碰撞都以此為準。</translation>
    </message>
    <message>
        <source>These tiles, on any layer</source>
        <translation>任何圖層上的這些圖塊</translation>
    </message>
    <message>
        <source>What blocks</source>
        <translation>阻擋設定</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Refer to those that have a file, embed the rest</source>
        <translation>有檔案的參照，其餘內嵌</translation>
    </message>
    <message>
        <source>Embedded in the map</source>
        <translation>內嵌於地圖</translation>
    </message>
    <message>
        <source>In files of their own</source>
        <translation>存為獨立檔案</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>圖塊集</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>A hidden tile layer</source>
        <translation>隱藏的圖塊圖層</translation>
    </message>
    <message>
        <source>Merged rectangles</source>
        <translation>合併的矩形</translation>
    </message>
    <message>
        <source>Copy the images beside the map</source>
        <translation>將圖片複製到地圖旁</translation>
    </message>
    <message>
        <source>The folder can then be moved. Built-in art is always written there.</source>
        <translation>這樣資料夾就可以移動。內建美術一律寫在那裡。</translation>
    </message>
    <message>
        <source>One-way passage</source>
        <translation>單向通道</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>傳送點</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>No step onto it or off it may go the opposite way</source>
        <translation>進出此格都不能逆向而行</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東</translation>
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
        <translation>大小改變後，下次重新產生時同一種子會得到不同的關卡。</translation>
    </message>
    <message>
        <source>Stopped generating &quot;%1&quot;.</source>
        <translation>已停止產生「%1」。</translation>
    </message>
    <message>
        <source>Reseed step</source>
        <translation>更換步驟種子</translation>
    </message>
    <message>
        <source>Reroll selection</source>
        <translation>重新產生選取範圍</translation>
    </message>
    <message>
        <source>The finished level. Play to watch it form.</source>
        <translation>完成的關卡。播放可觀看產生過程。</translation>
    </message>
    <message>
        <source>Projects or maps to open, each in a window of its own.</source>
        <translation>要開啟的專案或地圖，各用一個視窗。</translation>
    </message>
    <message>
        <source>Repeat horizontally</source>
        <translation>水平重複</translation>
    </message>
    <message>
        <source>Repeat vertically</source>
        <translation>垂直重複</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>位移 X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>位移 Y</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>視差 X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>視差 Y</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色調</translation>
    </message>
    <message>
        <source>Multiplies the layer&apos;s colours. White changes nothing.</source>
        <translation>與圖層的顏色相乘。白色不會造成變化。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>類別</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>圖塊大小</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>地圖方向</translation>
    </message>
    <message>
        <source>Terrain, generators and checks work on orthogonal and isometric levels.</source>
        <translation>地形、產生器和檢查適用於正交和等角關卡。</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等角</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>交錯</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>六邊形</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>斜投影</translation>
    </message>
    <message>
        <source>Side length</source>
        <translation>邊長</translation>
    </message>
    <message>
        <source>Shift columns, not rows</source>
        <translation>錯開直欄而非橫列</translation>
    </message>
    <message>
        <source>Skew X</source>
        <translation>傾斜 X</translation>
    </message>
    <message>
        <source>Skew Y</source>
        <translation>傾斜 Y</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Intended: %1</source>
        <translation>刻意設計：%1</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未檢查</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>刻意設計</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>全部修復</translation>
    </message>
    <message>
        <source>Choose what blocks…</source>
        <translation>指定阻擋…</translation>
    </message>
    <message>
        <source>Overlay legend</source>
        <translation>疊加層圖例</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>無法到達</translation>
    </message>
    <message>
        <source>No way from here to the exit</source>
        <translation>從這裡無法到達出口</translation>
    </message>
    <message>
        <source>This changes your paint or something that you locked.</source>
        <translation>這會變更你的手繪或鎖定的內容。</translation>
    </message>
    <message>
        <source>Not fixed: %1 %2</source>
        <translation>未修復：%1%2</translation>
    </message>
    <message>
        <source>Preview of the fix</source>
        <translation>修復預覽</translation>
    </message>
    <message>
        <source>Looking for the smallest change…</source>
        <translation>正在尋找最小的變更…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Allow changes to paint and locks</source>
        <translation>允許變更手繪和鎖定內容</translation>
    </message>
    <message>
        <source>Nothing can be fixed</source>
        <translation>沒有可修復的問題</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Enter: apply the fix</source>
        <translation>Enter：套用修復</translation>
    </message>
    <message>
        <source>No cell can be walked on.</source>
        <translation>沒有可行走的格子。</translation>
    </message>
    <message>
        <source>Place a start to measure from.</source>
        <translation>請放置起點作為測量基準。</translation>
    </message>
    <message>
        <source>There is no route from start to exit.</source>
        <translation>沒有從起點到出口的路線。</translation>
    </message>
    <message>
        <source>Teleporter&apos;s jump (dashed)</source>
        <translation>傳送（虛線）</translation>
    </message>
    <message>
        <source>Joined by a passage</source>
        <translation>有通道相連</translation>
    </message>
    <message>
        <source>Steps from the start</source>
        <translation>距起點的步數</translation>
    </message>
    <message>
        <source>Route and key order</source>
        <translation>路線和鑰匙順序</translation>
    </message>
    <message>
        <source>Room graph</source>
        <translation>房間連接圖</translation>
    </message>
    <message>
        <source>&amp;Walk the level</source>
        <translation>試走關卡(&amp;W)</translation>
    </message>
    <message>
        <source>Walk from the &amp;cursor</source>
        <translation>從游標處試走(&amp;C)</translation>
    </message>
    <message>
        <source>Fog of war while walking</source>
        <translation>試走時顯示戰爭迷霧</translation>
    </message>
    <message>
        <source>Fix &amp;all problems</source>
        <translation>修復所有問題(&amp;A)</translation>
    </message>
    <message>
        <source>Unmark as intended</source>
        <translation>取消「刻意設計」標記</translation>
    </message>
    <message>
        <source>Mark as intended</source>
        <translation>標記為刻意設計</translation>
    </message>
    <message>
        <source>The chosen problem is &amp;intended</source>
        <translation>所選問題是刻意設計(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>試玩(&amp;P)</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>移動方向</translation>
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
        <translation>允許切角</translation>
    </message>
    <message>
        <source>A diagonal step may pass a wall&apos;s corner, or squeeze between two</source>
        <translation>斜向移動可以擦過牆角，或從兩個牆角間擠過</translation>
    </message>
    <message>
        <source>Minimum pocket size</source>
        <translation>最小孤立區</translation>
    </message>
    <message>
        <source>A cut-off area of fewer cells is not reported, unless an entity is in it</source>
        <translation>格數更少的不相通區域不算問題，除非其中有實體</translation>
    </message>
    <message>
        <source>Cost of a step</source>
        <translation>每步成本</translation>
    </message>
    <message>
        <source>The route that is drawn is the cheapest one</source>
        <translation>繪出的是成本最低的路線</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>試走</translation>
    </message>
    <message>
        <source>Point at a floor cell to walk from there.</source>
        <translation>請指向一格地板，從那裡開始試走。</translation>
    </message>
    <message>
        <source>Arrows or W, A, S, D: walk</source>
        <translation>方向鍵或 W、A、S、D：行走</translation>
    </message>
    <message>
        <source>Q, E, Z, C: diagonally</source>
        <translation>Q、E、Z、C：斜向</translation>
    </message>
    <message>
        <source>F: fog of war</source>
        <translation>F：戰爭迷霧</translation>
    </message>
    <message>
        <source>Click: restart there</source>
        <translation>點擊：從該處重新開始</translation>
    </message>
    <message>
        <source>Esc: back to editing</source>
        <translation>Esc：返回編輯</translation>
    </message>
    <message>
        <source>Holding: %1</source>
        <translation>持有：%1</translation>
    </message>
    <message>
        <source>You reached the exit</source>
        <translation>已到達出口</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>試走中</translation>
    </message>
    <message>
        <source>Prefab problems</source>
        <translation>預製物件問題</translation>
    </message>
    <message>
        <source>Every socket leads inside and can be joined.</source>
        <translation>每個接口都通向內部，且都能連接。</translation>
    </message>
    <message>
        <source>&amp;Edit prefabs</source>
        <translation>編輯預製物件(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Try it in the level</source>
        <translation>在關卡中試用(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New prefab</source>
        <translation>新增預製物件(&amp;N)</translation>
    </message>
    <message>
        <source>New prefab from the &amp;selection</source>
        <translation>從選取範圍新增預製物件(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Import a prefab…</source>
        <translation>匯入預製物件(&amp;I)…</translation>
    </message>
    <message>
        <source>Restore missing built-in prefabs</source>
        <translation>還原缺少的內建預製物件</translation>
    </message>
    <message>
        <source>Rename prefab</source>
        <translation>重新命名預製物件</translation>
    </message>
    <message>
        <source>&amp;Duplicate prefab</source>
        <translation>再製預製物件(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me prefab…</source>
        <translation>重新命名預製物件(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Resize prefab…</source>
        <translation>調整預製物件大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Reset to the built-in prefab</source>
        <translation>重設為內建預製物件</translation>
    </message>
    <message>
        <source>Reset prefab</source>
        <translation>重設預製物件</translation>
    </message>
    <message>
        <source>Delete prefab</source>
        <translation>刪除預製物件</translation>
    </message>
    <message>
        <source>Prefa&amp;b</source>
        <translation>預製物件(&amp;B)</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>預製物件</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>預製物件</translation>
    </message>
    <message>
        <source>Editing the prefab &quot;%1&quot;</source>
        <translation>正在編輯預製物件「%1」</translation>
    </message>
    <message>
        <source>Only sockets of the same width join.</source>
        <translation>只有寬度相同的接口才能連接。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Only sockets with the same tag join.</source>
        <translation>只有標籤相同的接口才能連接。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>The way out of the room</source>
        <translation>走出房間的方向</translation>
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
        <translation>刪除接口</translation>
    </message>
    <message>
        <source>Main room</source>
        <translation>主房間</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>%1, %2 × %3, has problems</source>
        <translation>%1，%2 × %3，有問題</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1，%2 × %3</translation>
    </message>
    <message>
        <source>How often it is picked, relative to the others. With 0 it is placed only to meet its minimum count.</source>
        <translation>相對於其他預製物件被選中的頻率。為 0 時僅為滿足最少數量而放置。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>The minimum number of times that it is placed in one dungeon</source>
        <translation>一座地下城中的最少數量</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>The maximum number of times that it is placed in one dungeon</source>
        <translation>一座地下城中的最多數量</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>原樣</translation>
    </message>
    <message>
        <source>Turned %1°</source>
        <translation>旋轉 %1°</translation>
    </message>
    <message>
        <source>Whether it may be placed with this rotation</source>
        <translation>是否允許以此方向放置</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Whether it may be mirrored left to right</source>
        <translation>是否允許左右鏡像</translation>
    </message>
    <message>
        <source>Rooms are exported under this name.</source>
        <translation>房間以此名稱匯出。</translation>
    </message>
    <message>
        <source>A dungeon grows from one main room. Corridors go between rooms, and do not count as rooms.</source>
        <translation>地下城從一個主房間開始擴展。走廊位於房間之間，不算作房間。</translation>
    </message>
    <message>
        <source>May be placed</source>
        <translation>允許的方向</translation>
    </message>
    <message>
        <source>No prefab could be made.</source>
        <translation>無法建立預製物件。</translation>
    </message>
    <message>
        <source>New prefab</source>
        <translation>新增預製物件</translation>
    </message>
    <message>
        <source>New room</source>
        <translation>新房間</translation>
    </message>
    <message>
        <source>Import a prefab</source>
        <translation>匯入預製物件</translation>
    </message>
    <message>
        <source>The map was read with these warnings:</source>
        <translation>地圖已讀取，但有以下警告：</translation>
    </message>
    <message>
        <source>Restore prefabs</source>
        <translation>還原預製物件</translation>
    </message>
    <message>
        <source>Duplicate prefab</source>
        <translation>再製預製物件</translation>
    </message>
    <message>
        <source>Resize prefab</source>
        <translation>調整預製物件大小</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>寬 %1</translation>
    </message>
    <message>
        <source>Click the outline: add</source>
        <translation>點擊輪廓：新增</translation>
    </message>
    <message>
        <source>Drag along it: add a wide one</source>
        <translation>沿輪廓拖曳：新增寬接口</translation>
    </message>
    <message>
        <source>Drag a socket: move</source>
        <translation>拖曳接口：移動</translation>
    </message>
    <message>
        <source>A socket goes on a cell of the prefab&apos;s outline.</source>
        <translation>接口須放在預製物件輪廓的格子上。</translation>
    </message>
    <message>
        <source>Move socket</source>
        <translation>移動接口</translation>
    </message>
    <message>
        <source>Add socket</source>
        <translation>新增接口</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>接口</translation>
    </message>
    <message>
        <source>Place at least one</source>
        <translation>至少放置一個</translation>
    </message>
    <message>
        <source>This run did not place &quot;%1&quot;.</source>
        <translation>本次產生未放置「%1」。</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>%1×%2 cells
Change…</source>
        <translation>%1×%2 格
變更…</translation>
    </message>
    <message>
        <source>From the selection</source>
        <translation>取自選取範圍</translation>
    </message>
    <message>
        <source>From the level &quot;%1&quot;</source>
        <translation>取自關卡「%1」</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>取自檔案…</translation>
    </message>
    <message>
        <source>The generator&apos;s own</source>
        <translation>產生器內建</translation>
    </message>
    <message>
        <source>Text maps</source>
        <translation>文字地圖</translation>
    </message>
    <message>
        <source>Failed here</source>
        <translation>在此失敗</translation>
    </message>
    <message>
        <source>Lock against rerolls</source>
        <translation>鎖定以免重新產生</translation>
    </message>
    <message>
        <source>Drag: lock</source>
        <translation>拖曳：鎖定</translation>
    </message>
    <message>
        <source>Right-drag or Ctrl-drag: unlock</source>
        <translation>右鍵拖曳或 Ctrl+拖曳：解鎖</translation>
    </message>
    <message>
        <source>Lock selection</source>
        <translation>鎖定選取範圍</translation>
    </message>
    <message>
        <source>Unlock selection</source>
        <translation>解鎖選取範圍</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>全部解鎖</translation>
    </message>
    <message>
        <source>&amp;Lock selection</source>
        <translation>鎖定選取範圍(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Unlock selection</source>
        <translation>解鎖選取範圍(&amp;U)</translation>
    </message>
    <message>
        <source>Show locks</source>
        <translation>顯示鎖定</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>預設集</translation>
    </message>
    <message>
        <source>Use preset</source>
        <translation>使用預設集</translation>
    </message>
    <message>
        <source>The preset could not be used.</source>
        <translation>無法使用該預設集。</translation>
    </message>
    <message>
        <source>Load a preset</source>
        <translation>載入預設集</translation>
    </message>
    <message>
        <source>Save the recipe as a preset</source>
        <translation>將配方儲存為預設集</translation>
    </message>
    <message>
        <source>The preset could not be saved.</source>
        <translation>無法儲存預設集。</translation>
    </message>
    <message>
        <source>Saved %1. It is now offered for new levels.</source>
        <translation>已儲存 %1。新增關卡時即可選用。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已儲存 %1。</translation>
    </message>
    <message>
        <source>Load a preset…</source>
        <translation>載入預設集…</translation>
    </message>
    <message>
        <source>Save the recipe as a preset…</source>
        <translation>將配方儲存為預設集…</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>移除此步驟</translation>
    </message>
    <message>
        <source>Reseed this step alone</source>
        <translation>僅更換此步驟的種子</translation>
    </message>
    <message>
        <source>The step&apos;s area</source>
        <translation>步驟的範圍</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>新增步驟</translation>
    </message>
    <message>
        <source>Limit the step to the selection</source>
        <translation>將步驟限制在選取範圍內</translation>
    </message>
    <message>
        <source>Limit step</source>
        <translation>限制步驟範圍</translation>
    </message>
    <message>
        <source>Keep the step out of the selection</source>
        <translation>讓步驟避開選取範圍</translation>
    </message>
    <message>
        <source>Select the step&apos;s area</source>
        <translation>選取步驟的範圍</translation>
    </message>
    <message>
        <source>Run the step on the whole level</source>
        <translation>對整個關卡執行步驟</translation>
    </message>
    <message>
        <source>Swaps this step&apos;s generator, and keeps its area.</source>
        <translation>更換此步驟的產生器，並保留其範圍。</translation>
    </message>
    <message>
        <source>%1×%2 at %3,%4</source>
        <translation>%3,%4 處的 %1×%2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Reroll of %1</source>
        <translation>重新產生 %1</translation>
    </message>
    <message>
        <source>Back to the finished level</source>
        <translation>返回完成的關卡</translation>
    </message>
    <message>
        <source>Show the level as it was after this</source>
        <translation>顯示此步之後的關卡</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，範圍：%2</translation>
    </message>
    <message>
        <source>Step %1. Drag to reorder, or press Ctrl+Up or Ctrl+Down.</source>
        <translation>步驟 %1。拖曳或按 Ctrl+↑、Ctrl+↓ 可調整順序。</translation>
    </message>
    <message>
        <source>Switch step on</source>
        <translation>啟用步驟</translation>
    </message>
    <message>
        <source>Switch step off</source>
        <translation>停用步驟</translation>
    </message>
    <message>
        <source>Remove reroll</source>
        <translation>移除局部重新產生</translation>
    </message>
    <message>
        <source>Remove step</source>
        <translation>移除步驟</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>移動步驟</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Horizontal histogram</source>
        <translation>橫軸直方圖</translation>
    </message>
    <message>
        <source>Vertical histogram</source>
        <translation>縱軸直方圖</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Remove the filter</source>
        <translation>移除篩選條件</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序依據</translation>
    </message>
    <message>
        <source>Playable only</source>
        <translation>僅可過關</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>由高到低</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>由低到高</translation>
    </message>
    <message>
        <source>Favourites only</source>
        <translation>僅我的最愛</translation>
    </message>
    <message>
        <source>Add a filter</source>
        <translation>新增篩選條件</translation>
    </message>
    <message>
        <source>Unstar seed %1</source>
        <translation>將種子 %1 移出最愛</translation>
    </message>
    <message>
        <source>Star seed %1</source>
        <translation>將種子 %1 加入最愛</translation>
    </message>
    <message>
        <source>Use seed %1</source>
        <translation>使用種子 %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Seed gallery</source>
        <translation>種子圖庫</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>參數掃描</translation>
    </message>
    <message>
        <source>Number of seeds</source>
        <translation>種子數量</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>起始種子</translation>
    </message>
    <message>
        <source>Next seeds</source>
        <translation>下一批種子</translation>
    </message>
    <message>
        <source>Back to the level</source>
        <translation>返回關卡</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>%1 of %2 playable</source>
        <translation>%2 個中有 %1 個可過關</translation>
    </message>
    <message>
        <source>Click a seed to use it; your paint and locks stay. Double-click to use it and go back to the level.</source>
        <translation>點擊種子即可使用，手繪和鎖定會保留。點兩下則使用並返回關卡。</translation>
    </message>
    <message>
        <source>Click a mark to use its seed. Click a bar to filter by it.</source>
        <translation>點擊資料點可使用其種子。點擊長條可依其篩選。</translation>
    </message>
    <message>
        <source>Each row is one seed. Click a level to use its value and its seed.</source>
        <translation>每列是一個種子。點擊關卡可使用其參數值和種子。</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在產生…</translation>
    </message>
    <message>
        <source>Median %1</source>
        <translation>中位數 %1</translation>
    </message>
    <message>
        <source>Seed &amp;gallery…</source>
        <translation>種子圖庫(&amp;G)…</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>%1: %2 (%3%)</source>
        <translation>%1：%2 (%3%)</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>散布圖</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1與%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>最愛</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Point at a seed to see its route and its metrics.</source>
        <translation>指向種子可檢視其路線和指標。</translation>
    </message>
    <message>
        <source>%1, and in use</source>
        <translation>%1，使用中</translation>
    </message>
    <message>
        <source>No seed passes the filters. Loosen them, or try more seeds.</source>
        <translation>沒有種子符合篩選條件。請放寬條件或嘗試更多種子。</translation>
    </message>
    <message>
        <source>There are no favourites yet. Point at a seed and click its star.</source>
        <translation>還沒有最愛。請指向種子並點擊其星號。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜尋…</translation>
    </message>
    <message>
        <source>The search was stopped. Press Continue.</source>
        <translation>搜尋已停止。請按「繼續」。</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>種子 %1</translation>
    </message>
    <message>
        <source>Not playable</source>
        <translation>無法過關</translation>
    </message>
    <message>
        <source>Not generated</source>
        <translation>未產生</translation>
    </message>
    <message>
        <source>On</source>
        <translation>開</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>The recipe has no parameter to sweep</source>
        <translation>配方沒有可掃描的參數</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>To</source>
        <translation>結束值</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Whole range</source>
        <translation>整個範圍</translation>
    </message>
    <message>
        <source>That changed nothing on the layer &quot;%1&quot;.</source>
        <translation>圖層「%1」沒有任何變化。</translation>
    </message>
    <message>
        <source>Painting stays inside the selection. Press Esc to deselect.</source>
        <translation>只能在選取範圍內繪製。按 Esc 可取消選取。</translation>
    </message>
    <message>
        <source>Click: place the tile chosen in the Tiles panel</source>
        <translation>點擊：放置「圖塊」面板中所選的圖塊</translation>
    </message>
    <message>
        <source>Choose a tile in the Tiles panel first.</source>
        <translation>請先在「圖塊」面板中選擇一個圖塊。</translation>
    </message>
    <message>
        <source>It needs more points. Press Esc to cancel.</source>
        <translation>還需要更多節點。按 Esc 可放棄。</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>顯示全部 %1 則</translation>
    </message>
    <message>
        <source>Or a single generator:</source>
        <translation>或只用一個產生器：</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>圖塊 %1</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>有動畫</translation>
    </message>
    <message>
        <source>This tileset&apos;s file could not be read.</source>
        <translation>無法讀取此圖塊集的檔案。</translation>
    </message>
    <message>
        <source>This tileset has no tiles.</source>
        <translation>此圖塊集沒有圖塊。</translation>
    </message>
    <message>
        <source>Add the new tiles</source>
        <translation>新增圖塊</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 軸</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y 軸</translation>
    </message>
    <message>
        <source>Move terrain up</source>
        <translation>上移地形</translation>
    </message>
    <message>
        <source>Hide tile layers</source>
        <translation>隱藏圖塊圖層</translation>
    </message>
    <message>
        <source>The new terrain is hidden under the map&apos;s tile layers.</source>
        <translation>新地形被地圖的圖塊圖層遮住了。</translation>
    </message>
    <message>
        <source>Shaping steps, in the selection</source>
        <translation>布局步驟（限選取範圍內）</translation>
    </message>
    <message>
        <source>Shaping steps</source>
        <translation>布局步驟</translation>
    </message>
    <message>
        <source>Finishing steps, in the selection</source>
        <translation>修飾步驟（限選取範圍內）</translation>
    </message>
    <message>
        <source>Finishing steps</source>
        <translation>修飾步驟</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;</source>
        <translation>%1「%2」</translation>
    </message>
    <message>
        <source>%1 is under a teleporter, so nobody can stand on it.</source>
        <translation>%1位於傳送點下方，因此無法站上去。</translation>
    </message>
    <message>
        <source>The level cannot be checked.</source>
        <translation>無法檢查此關卡。</translation>
    </message>
    <message>
        <source>The level is playable.</source>
        <translation>關卡可過關。</translation>
    </message>
    <message>
        <source>The level is connected.</source>
        <translation>關卡各處相通。</translation>
    </message>
    <message>
        <source>The level has no floor.</source>
        <translation>關卡沒有地板。</translation>
    </message>
    <message>
        <source>The level cannot be finished.</source>
        <translation>關卡無法過關。</translation>
    </message>
    <message>
        <source>The level can be finished, but the player can get stuck.</source>
        <translation>關卡可以過關，但玩家可能會卡關。</translation>
    </message>
    <message>
        <source>The level can be finished, but has unreachable floor.</source>
        <translation>關卡可以過關，但有孤立的地板。</translation>
    </message>
    <message>
        <source>The level can be finished, but has entities out of reach.</source>
        <translation>關卡可以過關，但有無法到達的實體。</translation>
    </message>
    <message>
        <source>The level is not connected.</source>
        <translation>關卡有不相通之處。</translation>
    </message>
    <message>
        <source>The level has entities out of reach.</source>
        <translation>關卡中有無法到達的實體。</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>相通</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>不相通</translation>
    </message>
    <message>
        <source>The object %1 of the layer &quot;%2&quot; asks the engine for a solid body, which the checks do not count.</source>
        <translation>圖層「%2」中的物件 %1 要求引擎建立實心的物理主體，但檢查不會將其計入。</translation>
    </message>
    <message>
        <source>The object %1 of the layer &quot;%2&quot; covers no cell&apos;s centre, so it does not block. To make it block, widen it.</source>
        <translation>圖層「%2」中的物件 %1 未涵蓋任何格子的中心，因此不會阻擋。若要讓它阻擋，請將其加寬。</translation>
    </message>
    <message>
        <source>The object %1 of the layer &quot;%2&quot; has a collision shape or is marked solid, but does not block. To make it block, put it on a layer that blocks.</source>
        <translation>圖層「%2」中的物件 %1 帶碰撞形狀或被標記為實心，但不會阻擋。若要讓它阻擋，請將其放到會阻擋的圖層上。</translation>
    </message>
    <message>
        <source>The entity at %1,%2 already has a property &quot;%3&quot;.</source>
        <translation>位於 %1,%2 的實體已有屬性「%3」。</translation>
    </message>
    <message>
        <source>The checks pair teleporters by &quot;link&quot;, so it cannot be renamed.</source>
        <translation>檢查依據「link」為傳送點配對，因此無法將其重新命名。</translation>
    </message>
    <message>
        <source>the animations of &quot;%1&quot; do not fit in one image</source>
        <translation>一張圖片容納不下「%1」的動畫</translation>
    </message>
    <message>
        <source>%1 cannot read groups, so their layers are written without them</source>
        <translation>%1 無法讀取群組，因此其中的圖層會取消群組後寫入</translation>
    </message>
    <message>
        <source>%1 finds layers by name, so one of two with the same name has become &quot;%2&quot;</source>
        <translation>%1 依名稱尋找圖層，因此一個同名圖層已改名為「%2」</translation>
    </message>
    <message>
        <source>%1 fails on class properties, so they are left out</source>
        <translation>%1 遇到類別屬性會出錯，因此已將其略去</translation>
    </message>
    <message>
        <source>%1 skips the hidden objects of the layer &quot;%2&quot;</source>
        <translation>%1 會略過圖層「%2」中隱藏的物件</translation>
    </message>
    <message>
        <source>%1 gets the shapes of the layer &quot;%2&quot; as triggers, even those outside the level</source>
        <translation>圖層「%2」中的形狀在 %1 中會成為觸發器，關卡之外的形狀也不例外</translation>
    </message>
    <message>
        <source>melonJS gives the shapes of the layer &quot;%1&quot; bodies, and needs a class registered for each of their names</source>
        <translation>melonJS 會為圖層「%1」中的形狀建立物理主體，而且需要為每個形狀名稱註冊一個類別</translation>
    </message>
    <message>
        <source>%1 skips the hidden layer &quot;%2&quot;</source>
        <translation>%1 會略過隱藏的圖層「%2」</translation>
    </message>
    <message>
        <source>%1 differs from the project&apos;s tileset &quot;%2&quot;: the file has changed, or an animation was set in Mapwright. The map gets a copy of the project&apos;s tileset</source>
        <translation>%1 與專案的圖塊集「%2」不同（檔案有變更或在 Mapwright 中設定過動畫時就會如此），因此地圖改用專案圖塊集的副本</translation>
    </message>
    <message>
        <source>%1 is missing, so the map gets a copy of the project&apos;s tileset &quot;%2&quot;</source>
        <translation>%1 遺失，因此地圖改用專案圖塊集「%2」的副本</translation>
    </message>
    <message>
        <source>the map needs %1, which cannot be read: %2</source>
        <translation>地圖需要 %1，但無法讀取：%2</translation>
    </message>
    <message>
        <source>the map still refers to %1, which cannot be read: %2</source>
        <translation>地圖仍參照 %1，但無法讀取：%2</translation>
    </message>
    <message>
        <source>the tileset was missing when the map was opened</source>
        <translation>開啟地圖時該圖塊集已遺失</translation>
    </message>
    <message>
        <source>the image %1 no longer has the size that its tileset was cut for, so the map gets a copy of it in the old size</source>
        <translation>圖片 %1 的尺寸已與其圖塊集切割時不同，因此地圖改用其原有尺寸的副本</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; needs %2, which cannot be read: %3</source>
        <translation>圖塊集「%1」需要 %2，但無法讀取：%3</translation>
    </message>
    <message>
        <source>%1 cannot read %2, so the map gets a copy of it as a PNG</source>
        <translation>%1 無法讀取 %2，因此地圖改用其 PNG 副本</translation>
    </message>
    <message>
        <source>%1 has been changed since it was exported.</source>
        <translation>%1 在匯出後曾被變更。</translation>
    </message>
    <message>
        <source>%1 is the export of another level, which was called &quot;%2&quot; then.</source>
        <translation>%1 是另一個關卡匯出的檔案，該關卡當時名為「%2」。</translation>
    </message>
    <message>
        <source>%1 is not known to be an export of this level.</source>
        <translation>無法確認 %1 是此關卡匯出的檔案。</translation>
    </message>
    <message>
        <source>In Godot, the name &quot;%1&quot; holds the object&apos;s own %1, so that property has become &quot;%2&quot;</source>
        <translation>在 Godot 中，物件本身的 %1 會占用該名稱，因此屬性「%1」已改名為「%2」</translation>
    </message>
    <message>
        <source>Godot refuses the name of the property &quot;%1&quot;, so it has become &quot;%2&quot;</source>
        <translation>Godot 不接受屬性「%1」的名稱，因此已改名為「%2」</translation>
    </message>
    <message>
        <source>row %1 is given twice, and the second counts where they differ: x = %2</source>
        <translation>第 %1 列出現兩次，不同之處以第二次為準：x = %2</translation>
    </message>
    <message>
        <source>a cell and the characters of its terrains, as in &quot;4,7 #&quot;</source>
        <translation>格子座標及其地形的字元，例如「4,7 #」</translation>
    </message>
    <message>
        <source>the run has no such hand work</source>
        <translation>該次產生沒有這筆手動編輯記錄</translation>
    </message>
    <message>
        <source>a level has at most %1 records of hand work</source>
        <translation>一個關卡最多有 %1 筆手動編輯記錄</translation>
    </message>
    <message>
        <source>line %1: the key &quot;%2&quot; is given twice, so saving drops its first value</source>
        <translation>第 %1 行：鍵「%2」出現兩次，儲存時會捨棄其第一個值</translation>
    </message>
    <message>
        <source>line %1: the file has an unresolved merge conflict. Keep one side or both, and delete the lines that begin with &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;</source>
        <translation>第 %1 行：檔案中有未解決的合併衝突。請保留一方或雙方的內容，並刪除以 &lt;&lt;&lt;&lt;&lt;&lt;&lt;、======= 和 &gt;&gt;&gt;&gt;&gt;&gt;&gt; 開頭的行</translation>
    </message>
    <message>
        <source>the level shows %1, which cannot be read: %2</source>
        <translation>關卡用到 %1，但無法讀取：%2</translation>
    </message>
    <message>
        <source>the template %1 has changed or gone since the map was opened</source>
        <translation>範本 %1 在地圖開啟後已變更或遺失</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is hidden, but its terrain still decides what blocks</source>
        <translation>圖層「%1」已隱藏，但其地形仍決定何處會阻擋</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is shifted by part of a cell against the others that block, so its collision is on the nearest cells</source>
        <translation>圖層「%1」與其他阻擋圖層錯開了非整數格，因此其碰撞落在最近的格子上</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot; has another role in the map than in this project; the project&apos;s role is kept</source>
        <translation>實體類型「%1」在地圖中的作用與在此專案中不同；保留專案中的作用</translation>
    </message>
    <message>
        <source>the checks ignore the property %1, since &quot;%2&quot; is not a value that it can have in this map</source>
        <translation>檢查會忽略屬性 %1，因為在此地圖中「%2」不是它的有效值</translation>
    </message>
    <message>
        <source>level &quot;%1&quot;: %2</source>
        <translation>關卡「%1」：%2</translation>
    </message>
    <message>
        <source>the generated %1 has two edited versions, and both are kept</source>
        <translation>產生的 %1 有兩個編輯過的版本，兩者皆已保留</translation>
    </message>
    <message>
        <source>two objects have the id %1; the one at %2,%3 now has %4</source>
        <translation>兩個物件的 ID 都是 %1；位於 %2,%3 的那個已改為 %4</translation>
    </message>
    <message>
        <source>%1: this key is not known here, so saving drops it</source>
        <translation>%1：此處無法辨識此鍵，儲存時會將其捨棄</translation>
    </message>
    <message>
        <source>a text map holds terrain, and this level has none; choose which of its layers or tiles block, to write them as walls</source>
        <translation>文字地圖儲存的是地形，而此關卡沒有地形；請指定哪些圖層或圖塊會阻擋，以便將其寫為牆壁</translation>
    </message>
    <message>
        <source>the image %1 cannot be read: %2</source>
        <translation>無法讀取圖片 %1：%2</translation>
    </message>
    <message>
        <source>Your edits block the way through a locked door, so a way around that door was opened.</source>
        <translation>你的編輯擋住了穿過上鎖的門的路，因此已打通一條繞過該門的路。</translation>
    </message>
    <message>
        <source>The room that you painted at %1,%2 is not locked, so it cuts through what is generated there.</source>
        <translation>你在 %1,%2 處繪製的房間未鎖定，因此會切斷那裡產生的內容。</translation>
    </message>
    <message>
        <source>Your work on seed %1 is set aside (%2). It returns with that seed.</source>
        <translation>你在種子 %1 上所做的修改已擱置（%2）。換回該種子即可找回。</translation>
    </message>
    <message>
        <source>The level is fitted to your edits</source>
        <translation>依你的編輯調整關卡</translation>
    </message>
    <message>
        <source>The selection is left as it was, because nothing generated in it could be reached. Include a path in the selection.</source>
        <translation>選取範圍保持原樣，因為其中產生的內容都無法到達。請讓選取範圍包含一條通路。</translation>
    </message>
    <message>
        <source>Your repair is applied again</source>
        <translation>再次套用你的修復</translation>
    </message>
    <message>
        <source>only a finishing generator can repair a level</source>
        <translation>只有修飾步驟的產生器才能修復關卡</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>檔案遺失</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>無法開啟檔案</translation>
    </message>
    <message>
        <source>Mapwright does not read %1 files; export a PNG from %1</source>
        <translation>Mapwright 無法讀取 %1 檔案；請從 %1 匯出 PNG</translation>
    </message>
    <message>
        <source>it is a Tiled map, which Mapwright does not draw as an image; export that map as a PNG</source>
        <translation>這是 Tiled 地圖，Mapwright 不會將其當作圖片繪製；請將該地圖匯出為 PNG</translation>
    </message>
    <message>
        <source>this is not an image in a format that Mapwright reads; save it as a PNG</source>
        <translation>這不是 Mapwright 能讀取的圖片格式；請將其儲存為 PNG</translation>
    </message>
    <message>
        <source>the image is damaged</source>
        <translation>圖片已損毀</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>新增%1。</translation>
    </message>
    <message>
        <source>Add %1 at the far end of the level.</source>
        <translation>在關卡的最遠端新增%1。</translation>
    </message>
    <message>
        <source>This map was exported from the level &quot;%1&quot; of a Mapwright project, and its art cannot be redrawn here. Repair that project and export it again.</source>
        <translation>此地圖匯出自某個 Mapwright 專案的關卡「%1」，無法在此重繪其美術。請修復該專案後重新匯出。</translation>
    </message>
    <message>
        <source>Widen %1 and its gap.</source>
        <translation>加寬%1及其所在的缺口。</translation>
    </message>
    <message>
        <source>Make room around %1.</source>
        <translation>在%1周圍騰出空間。</translation>
    </message>
    <message>
        <source>%1 of %2 connected</source>
        <translation>%2 個中有 %1 個相通</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 may have held hand edits, so it is kept as %2</source>
        <translation>%1 可能含有手動編輯的內容，因此已保留為 %2</translation>
    </message>
    <message>
        <source>It is on a hidden layer, which still counts.</source>
        <translation>它位於隱藏的圖層上，但該圖層仍然有效。</translation>
    </message>
    <message>
        <source>Rebuild around my e&amp;dits</source>
        <translation>依我的編輯重建(&amp;D)</translation>
    </message>
    <message>
        <source>Another program is changing %1. Save again when it has finished.</source>
        <translation>另一個程式正在變更 %1。請等它完成後再儲存。</translation>
    </message>
    <message>
        <source>Another program has just changed %1. Reload it, or save again to replace it.</source>
        <translation>另一個程式剛剛變更了 %1。請重新載入，或再次儲存以取代它。</translation>
    </message>
    <message>
        <source>%1 has grown. Add the new tiles to use them; those in use keep their pictures.</source>
        <translation>%1 變大了。加入新圖塊後即可使用；已使用的圖塊圖案不變。</translation>
    </message>
    <message>
        <source>%1 has lost columns or rows, so the tiles that lay there have no art. Restore its old size.</source>
        <translation>%1 的欄或列變少了，原本位於那裡的圖塊因此沒有圖片。請恢復其原有尺寸。</translation>
    </message>
    <message>
        <source>The art does not show what blocks. Click a line to see where.</source>
        <translation>從美術上看不出何處會阻擋。點擊一行可查看位置。</translation>
    </message>
    <message>
        <source>Every tile and shape on these layers</source>
        <translation>這些圖層上的所有圖塊和形狀</translation>
    </message>
    <message>
        <source>Writes walls and entities as its loader needs them, and warns of what it will get wrong.</source>
        <translation>依其載入器所需的方式寫入牆壁和實體，並對會讀錯的內容提出警告。</translation>
    </message>
    <message>
        <source>One XML element for each cell</source>
        <translation>每格一個 XML 元素</translation>
    </message>
    <message>
        <source>What suits the engine</source>
        <translation>適合引擎的方式</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation>在「%1」中：%2</translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>沒有不相通之處。</translation>
    </message>
    <message>
        <source>Counting the steps…</source>
        <translation>正在計算步數…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Other levels that fail</source>
        <translation>其他未通過檢查的關卡</translation>
    </message>
    <message>
        <source>A fix would have to change your edits</source>
        <translation>修復需要變更你編輯的內容</translation>
    </message>
    <message>
        <source>Fix every seed</source>
        <translation>修復每個種子</translation>
    </message>
    <message>
        <source>&quot;Apply&quot; keeps the fix for this seed. &quot;Fix every seed&quot; adds a step to the recipe that checks and repairs each one.</source>
        <translation>「套用」只為此種子保留修復。「修復每個種子」會在配方中新增一個步驟，對每個種子進行檢查和修復。</translation>
    </message>
    <message>
        <source>Goal and movement rules</source>
        <translation>目標與移動規則</translation>
    </message>
    <message>
        <source>Goal and &amp;movement rules…</source>
        <translation>目標與移動規則(&amp;M)…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Playable needs a route from a start to an exit. Connected needs only floor that is all connected.</source>
        <translation>「可過關」需要有從起點到出口的路線。「相通」只需要所有地板彼此相通。</translation>
    </message>
    <message>
        <source>Automatic: reach an exit</source>
        <translation>自動：到達出口</translation>
    </message>
    <message>
        <source>Automatic: all floor connected</source>
        <translation>自動：所有地板相通</translation>
    </message>
    <message>
        <source>Reach an exit</source>
        <translation>到達出口</translation>
    </message>
    <message>
        <source>All floor connected</source>
        <translation>所有地板相通</translation>
    </message>
    <message>
        <source>Character width</source>
        <translation>角色寬度</translation>
    </message>
    <message>
        <source>The side of the square that the character covers, in cells</source>
        <translation>角色所占正方形的邊長，以格為單位</translation>
    </message>
    <message>
        <source>Discard work on a seed</source>
        <translation>捨棄種子上的修改</translation>
    </message>
    <message>
        <source>Back to seed %1</source>
        <translation>返回種子 %1</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Lock painted rooms</source>
        <translation>鎖定手繪房間</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Lock it and rebuild</source>
        <translation>鎖定並重建</translation>
    </message>
    <message>
        <source>This level was made by older versions of its generators (%1). Regenerating it changes the level, but keeps your edits.</source>
        <translation>此關卡由舊版的產生器（%1）產生。重新產生會改變關卡，但會保留你的編輯。</translation>
    </message>
    <message>
        <source>Regenerate anyway</source>
        <translation>仍要重新產生</translation>
    </message>
    <message>
        <source>Keep the level</source>
        <translation>保留關卡</translation>
    </message>
    <message>
        <source>A fix that you accepted. Remove it to get back what was there. It belongs to this seed: another seed sets it aside until you return.</source>
        <translation>你已接受的修復。移除它即可找回原有內容。它屬於此種子：改用其他種子時會被擱置，直到你換回來。</translation>
    </message>
    <message>
        <source>The steps ran once more within this selection. Remove the reroll to get back what was there. It belongs to this seed: another seed sets it aside until you return.</source>
        <translation>各步驟在此選取範圍內又執行了一次。移除這次重新產生即可找回原有內容。它屬於此種子：改用其他種子時會被擱置，直到你換回來。</translation>
    </message>
    <message>
        <source>Repair of %1</source>
        <translation>修復 %1</translation>
    </message>
    <message>
        <source>Remove repair</source>
        <translation>移除修復</translation>
    </message>
    <message>
        <source>Connected only</source>
        <translation>僅相通</translation>
    </message>
    <message>
        <source>Discard what you have entered here?</source>
        <translation>要捨棄在此輸入的內容嗎？</translation>
    </message>
    <message>
        <source>only files that end in %1 can be opened</source>
        <translation>只能開啟以 %1 結尾的檔案</translation>
    </message>
    <message>
        <source>the name of a map must end in %1</source>
        <translation>地圖的檔名必須以 %1 結尾</translation>
    </message>
    <message>
        <source>files of this kind can be exported, but not opened</source>
        <translation>這類檔案可以匯出，但無法開啟</translation>
    </message>
    <message>
        <source>files of this kind can be opened, but not exported</source>
        <translation>這類檔案可以開啟，但無法匯出</translation>
    </message>
    <message>
        <source>Mapwright project</source>
        <translation>Mapwright 專案</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>檔名必須以 %1 結尾</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>it was built for another version of Mapwright. Build it again against this one, or ask its author for a new build. (It has %1, and this program %2.)</source>
        <translation>它是為另一個版本的 Mapwright 建置的。請針對此版本重新建置，或向作者索取新版本。（外掛程式為 %1，本程式為 %2。）</translation>
    </message>
    <message>
        <source>Add a &amp;map as a level…</source>
        <translation>將地圖新增為關卡(&amp;M)…</translation>
    </message>
    <message>
        <source>Tells prefabs, themes and text maps what this terrain is. If several have the same role, the first is used.</source>
        <translation>告訴預製物件、主題和文字地圖這是什麼地形。多個地形的作用相同時，使用第一個。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陸地</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>新增地圖</translation>
    </message>
    <message>
        <source>files of this kind hold no tileset</source>
        <translation>這類檔案不含圖塊集</translation>
    </message>
    <message>
        <source>the work stopped unexpectedly</source>
        <translation>工作意外中止</translation>
    </message>
    <message>
        <source>The property is no longer there.</source>
        <translation>該屬性已不存在。</translation>
    </message>
    <message>
        <source>The level &quot;%1&quot; already has a property &quot;%2&quot;.</source>
        <translation>關卡「%1」已有屬性「%2」。</translation>
    </message>
    <message>
        <source>The layer that the recipe draws on is gone. Choose another in the Generate menu.</source>
        <translation>配方要繪製到的圖層已不存在。請在「產生」選單中另選一個。</translation>
    </message>
    <message>
        <source>%1: there is no such rule</source>
        <translation>%1：沒有此規則</translation>
    </message>
    <message>
        <source>A Tiled map holds only one level.</source>
        <translation>Tiled 地圖只能包含一個關卡。</translation>
    </message>
    <message>
        <source>A Tiled map has no terrain layers.</source>
        <translation>Tiled 地圖不能包含地形圖層。</translation>
    </message>
    <message>
        <source>%1 names the entity type &quot;%2&quot;, which does not exist here</source>
        <translation>%1 指定了實體類型「%2」，但此處沒有該類型</translation>
    </message>
    <message>
        <source>the recipe and the other data in %1 are not added; to keep them, open the map and save it as a project</source>
        <translation>未加入 %1 中的配方和其他資料；如需保留，請開啟該地圖並將其儲存為專案</translation>
    </message>
    <message>
        <source>files of this kind are exported, not saved</source>
        <translation>此類檔案只能匯出，不能儲存</translation>
    </message>
    <message>
        <source>files of this kind hold no template</source>
        <translation>此類檔案不包含範本</translation>
    </message>
    <message>
        <source>a recipe draws on at most %1 tile layers</source>
        <translation>一個配方最多在 %1 個圖塊圖層上繪製</translation>
    </message>
    <message>
        <source>the minimum is above the maximum</source>
        <translation>最小值大於最大值</translation>
    </message>
    <message>
        <source>Grid of numbers (CSV)</source>
        <translation>數字網格 (CSV)</translation>
    </message>
    <message>
        <source>Grid of characters (MAP)</source>
        <translation>字元網格 (MAP)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the legend; say what it is, as in --legend %1=wall</source>
        <translation>圖例中沒有「%1」；請指明其含義，如 --legend %1=wall</translation>
    </message>
    <message>
        <source>a template can use only a tileset that has a file of its own, and &quot;%1&quot; has none</source>
        <translation>範本只能使用有獨立檔案的圖塊集，而「%1」沒有</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; contains itself</source>
        <translation>類別「%1」包含其本身</translation>
    </message>
    <message>
        <source>the classes have more members than the limit of %1</source>
        <translation>各類別的成員總數超過上限 %1</translation>
    </message>
    <message>
        <source>the classes of the Tiled project are not used: %1</source>
        <translation>未使用 Tiled 專案中的類別：%1</translation>
    </message>
    <message>
        <source>The tiles that draw the generated walls do not block in this game. Choose other tiles, or make these block in their tileset.</source>
        <translation>產生的牆壁所用的圖塊在此遊戲中不會阻擋。請選擇其他圖塊，或在圖塊集中將這些圖塊設為阻擋。</translation>
    </message>
    <message>
        <source>The map was resized on one side and edited on the other.</source>
        <translation>一方調整了地圖大小，而另一方編輯了地圖。</translation>
    </message>
    <message>
        <source>%1 could not be changed in place, so all of it was written anew. The old file is kept as %2.</source>
        <translation>無法就地修改 %1，因此已重寫整個檔案。舊檔案保留為 %2。</translation>
    </message>
    <message>
        <source>The file was saved, but its backup was not. %1</source>
        <translation>檔案已儲存，但未能儲存其備份。%1</translation>
    </message>
    <message>
        <source>Some values of %1 had also been changed on disk. Yours replace them, and the old file is kept as %2.</source>
        <translation>%1 的某些值在磁碟上也被變更過。已用你的值取代，舊檔案保留為 %2。</translation>
    </message>
    <message>
        <source>that is not the name of a template file</source>
        <translation>這不是範本檔案的名稱</translation>
    </message>
    <message>
        <source>A theme or a recipe draws with &quot;%1&quot;, so it cannot be deleted.</source>
        <translation>有主題或配方使用「%1」繪製，因此無法刪除。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>物件(&amp;O)</translation>
    </message>
    <message>
        <source>Restore my version</source>
        <translation>還原我的版本</translation>
    </message>
    <message>
        <source>Use theirs</source>
        <translation>使用對方的版本</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>磁碟上的 %1 已變更。</translation>
    </message>
    <message>
        <source>The shape that you draw next</source>
        <translation>接下來要繪製的形狀</translation>
    </message>
    <message>
        <source>Whole tile</source>
        <translation>整個圖塊</translation>
    </message>
    <message>
        <source>Gives each picked tile one rectangle that covers it.</source>
        <translation>為每個所選圖塊設定一個將其覆蓋的矩形。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>描出輪廓</translation>
    </message>
    <message>
        <source>Gives each picked tile the outline of its opaque pixels.</source>
        <translation>將每個所選圖塊的形狀設為其不透明像素的輪廓。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Removes the shapes of each picked tile.</source>
        <translation>移除每個所選圖塊的形狀。</translation>
    </message>
    <message>
        <source>Edit collision shapes</source>
        <translation>編輯碰撞形狀</translation>
    </message>
    <message>
        <source>Drag to draw a shape, or click the points of a polygon. Click a shape to move or reshape it, and press Delete to remove it. Hold Shift to draw over another shape.</source>
        <translation>拖曳可繪製形狀，或依序點擊多邊形的各個節點。點擊形狀可移動或調整它，按 Delete 可移除。按住 Shift 可在其他形狀上繪製。</translation>
    </message>
    <message>
        <source>&amp;Edit tileset…</source>
        <translation>編輯圖塊集(&amp;E)…</translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation>碰撞形狀</translation>
    </message>
    <message>
        <source>What to edit</source>
        <translation>編輯內容</translation>
    </message>
    <message>
        <source>Wang sets</source>
        <translation>Wang 集</translation>
    </message>
    <message>
        <source>Edit tileset</source>
        <translation>編輯圖塊集</translation>
    </message>
    <message>
        <source>This tileset is saved inside the open file.</source>
        <translation>此圖塊集儲存在目前開啟的檔案中。</translation>
    </message>
    <message>
        <source>Saving writes your changes to %1.</source>
        <translation>儲存時會將變更寫入 %1。</translation>
    </message>
    <message>
        <source>Click a tile, or drag over several.</source>
        <translation>點擊一個圖塊，或拖曳選取多個。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>機率</translation>
    </message>
    <message>
        <source>How often this tile is chosen among those that fit equally well</source>
        <translation>在同樣合適的圖塊中選用此圖塊的頻率</translation>
    </message>
    <message>
        <source>Corner set</source>
        <translation>角落集</translation>
    </message>
    <message>
        <source>Edge set</source>
        <translation>邊緣集</translation>
    </message>
    <message>
        <source>Mixed set</source>
        <translation>混合集</translation>
    </message>
    <message>
        <source>Wang colours</source>
        <translation>Wang 顏色</translation>
    </message>
    <message>
        <source>Add Wang set</source>
        <translation>新增 Wang 集</translation>
    </message>
    <message>
        <source>Delete Wang set</source>
        <translation>刪除 Wang 集</translation>
    </message>
    <message>
        <source>Add colour</source>
        <translation>新增顏色</translation>
    </message>
    <message>
        <source>Delete colour</source>
        <translation>刪除顏色</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>顏色 %1</translation>
    </message>
    <message>
        <source>A Wang set says which tiles fit together, so that the terrain brush can choose them. Tiled calls it a terrain set. Press + to add one.</source>
        <translation>Wang 集規定哪些圖塊可以相互拼接，供地形筆刷選用。Tiled 中稱為地形集。按 + 可新增一個。</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>Wang 集名稱</translation>
    </message>
    <message>
        <source>Chosen colour</source>
        <translation>所選顏色</translation>
    </message>
    <message>
        <source>Drag on the tiles to paint this colour. Shift paints whole tiles, and the right button erases.</source>
        <translation>在圖塊上拖曳可塗上此顏色。按住 Shift 可塗滿整個圖塊，右鍵可擦除。</translation>
    </message>
    <message>
        <source>Paint Wang colours</source>
        <translation>塗繪 Wang 顏色</translation>
    </message>
    <message>
        <source>That is the open map itself. Save it instead, or export to another file.</source>
        <translation>這正是目前開啟的地圖。請改用儲存，或匯出至其他檔案。</translation>
    </message>
    <message>
        <source>How fast the game scrolls this layer. View &gt; Preview parallax shows it.</source>
        <translation>遊戲中此圖層的捲動速度。可透過「檢視 &gt; 預覽視差」查看效果。</translation>
    </message>
    <message>
        <source>Draw from top to bottom</source>
        <translation>由上而下繪製</translation>
    </message>
    <message>
        <source>Objects that are lower on the map are drawn in front. Otherwise they are drawn in the order of the list.</source>
        <translation>在地圖上越下方的物件會繪製在越前面。否則依清單順序繪製。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>單位</translation>
    </message>
    <message>
        <source>Pixels are the numbers that Tiled shows.</source>
        <translation>像素即 Tiled 中顯示的數值。</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Follows the template %1, except in the bold rows.</source>
        <translation>除粗體列外，皆沿用範本 %1。</translation>
    </message>
    <message>
        <source>Draw the path</source>
        <translation>繪製路徑</translation>
    </message>
    <message>
        <source>Place the point</source>
        <translation>放置點</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有關卡</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>&amp;Find objects…</source>
        <translation>尋找物件(&amp;F)…</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>搜尋物件</translation>
    </message>
    <message>
        <source>Search names, classes and properties</source>
        <translation>搜尋名稱、類別和屬性</translation>
    </message>
    <message>
        <source>This layer draws from top to bottom, so the order does not show. The Inspector&apos;s Layer tab changes that.</source>
        <translation>此圖層由上而下繪製，因此看不出順序的效果。可在檢閱器的「圖層」分頁中變更。</translation>
    </message>
    <message>
        <source>Raise to the &amp;top</source>
        <translation>移到最上層(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Raise object</source>
        <translation>上移物件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower object</source>
        <translation>下移物件(&amp;L)</translation>
    </message>
    <message>
        <source>Lower to the &amp;bottom</source>
        <translation>移到最下層(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Move to layer</source>
        <translation>移到圖層(&amp;M)</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移到圖層</translation>
    </message>
    <message>
        <source>Ctrl: one corner or edge</source>
        <translation>Ctrl：單一角或邊</translation>
    </message>
    <message>
        <source>This map&apos;s tilesets have no Wang sets. Paint one with Art &gt; Edit tileset, or add a terrain layer.</source>
        <translation>此地圖的圖塊集沒有 Wang 集。請透過「美術 &gt; 編輯圖塊集」塗繪一個，或新增地形圖層。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; blocks.</source>
        <translation>圖層「%1」會阻擋。</translation>
    </message>
    <message>
        <source>What has the property &quot;%1&quot; blocks.</source>
        <translation>帶有屬性「%1」的內容會阻擋。</translation>
    </message>
    <message>
        <source>Tiles with a collision shape block.</source>
        <translation>帶有碰撞形狀的圖塊會阻擋。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means: %2.</source>
        <translation>「%1」表示：%2。</translation>
    </message>
    <message>
        <source>This map suggests the rules shown on the canvas. %1</source>
        <translation>根據此地圖推測的規則已顯示在畫布上。%1</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用這些規則</translation>
    </message>
    <message>
        <source>What &amp;blocks, starts and exits…</source>
        <translation>阻擋、起點和出口(&amp;B)…</translation>
    </message>
    <message>
        <source>Tiles for generated terrain</source>
        <translation>產生地形所用的圖塊</translation>
    </message>
    <message>
        <source>Single tiles</source>
        <translation>單一圖塊</translation>
    </message>
    <message>
        <source>Draw with</source>
        <translation>繪製方式</translation>
    </message>
    <message>
        <source>Like the floor</source>
        <translation>與地板相同</translation>
    </message>
    <message>
        <source>Like the wall</source>
        <translation>與牆壁相同</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>無圖塊</translation>
    </message>
    <message>
        <source>&amp;Tiles for generated terrain…</source>
        <translation>產生地形所用的圖塊(&amp;T)…</translation>
    </message>
    <message>
        <source>The recipe draws on the layer &quot;%1&quot;, with the map&apos;s own tiles.</source>
        <translation>配方使用地圖本身的圖塊，在圖層「%1」上繪製。</translation>
    </message>
    <message>
        <source>Choose other tiles…</source>
        <translation>選擇其他圖塊…</translation>
    </message>
    <message>
        <source>The template could not be saved.</source>
        <translation>無法儲存範本。</translation>
    </message>
    <message>
        <source>Tiled templates</source>
        <translation>Tiled 範本</translation>
    </message>
    <message>
        <source>&amp;Update the template from this object</source>
        <translation>用此物件更新範本(&amp;U)</translation>
    </message>
    <message>
        <source>Update template</source>
        <translation>更新範本</translation>
    </message>
    <message>
        <source>Reset to the t&amp;emplate</source>
        <translation>重設為範本(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Detach from the template</source>
        <translation>與範本分離(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Place a template…</source>
        <translation>放置範本(&amp;P)…</translation>
    </message>
    <message>
        <source>Place a template</source>
        <translation>放置範本</translation>
    </message>
    <message>
        <source>&amp;Save as a template…</source>
        <translation>儲存為範本(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>儲存為範本</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>範本</translation>
    </message>
    <message>
        <source>Shift-click: place and continue</source>
        <translation>Shift+點擊：放置並繼續</translation>
    </message>
    <message>
        <source>Select an object, and save it as a template.</source>
        <translation>請選取一個物件，並將其儲存為範本。</translation>
    </message>
    <message>
        <source>Click one to place it.</source>
        <translation>點擊一個範本以放置。</translation>
    </message>
    <message>
        <source>Preview paralla&amp;x</source>
        <translation>預覽視差(&amp;X)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Starts and exits</source>
        <translation>起點和出口</translation>
    </message>
    <message>
        <source>What blocks, starts and exits</source>
        <translation>阻擋、起點和出口</translation>
    </message>
    <message>
        <source>These rules hold for every map in the folder. Saving writes them to %1.</source>
        <translation>這些規則適用於該資料夾中的所有地圖。儲存時會將其寫入 %1。</translation>
    </message>
    <message>
        <source>Tiles with shapes</source>
        <translation>帶形狀的圖塊</translation>
    </message>
    <message>
        <source>Every tile that has a collision shape blocks.</source>
        <translation>所有帶碰撞形狀的圖塊都會阻擋。</translation>
    </message>
    <message>
        <source>Blocking properties</source>
        <translation>阻擋屬性</translation>
    </message>
    <message>
        <source>Tiles, objects and layers with one of these properties block. Write NAME or NAME=VALUE, with commas between them.</source>
        <translation>帶有其中任一屬性的圖塊、物件和圖層會阻擋。請寫成「名稱」或「名稱=值」，並以半形逗號分隔。</translation>
    </message>
    <message>
        <source>Cells with no tile</source>
        <translation>無圖塊的格子</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>阻擋</translation>
    </message>
    <message>
        <source>Reach an exit from the start</source>
        <translation>從起點到達出口</translation>
    </message>
    <message>
        <source>Every area is connected, or has an exit</source>
        <translation>每個區域都相通或有出口</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>無特殊含義</translation>
    </message>
    <message>
        <source>Objects of this class or name are</source>
        <translation>具有此類別或名稱的物件視為</translation>
    </message>
    <message>
        <source>The tiles of this layer are</source>
        <translation>此圖層的圖塊視為</translation>
    </message>
    <message>
        <source>Click here, then click on the canvas.</source>
        <translation>點擊此處，再點擊畫布。</translation>
    </message>
    <message>
        <source>A list of these</source>
        <translation>此類型的清單</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>Text of several lines</source>
        <translation>多行文字</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路徑</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>新增項目</translation>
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
        <translation>移除項目</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空白字元</translation>
    </message>
    <message>
        <source>Remember this for the folder</source>
        <translation>為此資料夾記住這些設定</translation>
    </message>
    <message>
        <source>What the map&apos;s symbols mean</source>
        <translation>地圖符號的含義</translation>
    </message>
    <message>
        <source>The legend could not be remembered.</source>
        <translation>無法記住圖例。</translation>
    </message>
    <message>
        <source>Overrides an inherited value</source>
        <translation>覆寫了繼承的值</translation>
    </message>
    <message>
        <source>The map has changed on disk, and the changes cannot be merged. %1</source>
        <translation>磁碟上的地圖已變更，且這些變更無法合併。%1</translation>
    </message>
    <message>
        <source>Another program has changed the map&apos;s files, and its changes are merged in.</source>
        <translation>其他程式變更了此地圖的檔案，其變更已合併。</translation>
    </message>
    <message>
        <source>Save this as a Mapwright project? You can export Tiled maps from it.</source>
        <translation>要儲存為 Mapwright 專案嗎？之後可以從專案匯出 Tiled 地圖。</translation>
    </message>
    <message>
        <source>Save your work under another name?</source>
        <translation>要以其他名稱儲存你的工作嗎？</translation>
    </message>
    <message>
        <source>The map has changed on disk, and the changes cannot be merged. Saving it would lose them.</source>
        <translation>磁碟上的地圖已變更，且這些變更無法合併。儲存地圖會遺失這些變更。</translation>
    </message>
    <message>
        <source>Saved, with these warnings:</source>
        <translation>已儲存，但有以下警告：</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>The Wang set that the recipe draws with has changed. Choose its tiles again in the Generate menu.</source>
        <translation>配方使用的 Wang 集已變更。請在「產生」選單中重新選擇圖塊。</translation>
    </message>
    <message>
        <source>No start is needed.</source>
        <translation>不需要起點。</translation>
    </message>
    <message>
        <source>X %1, Y %2</source>
        <translation>X %1，Y %2</translation>
    </message>
    <message>
        <source>files of this kind hold no theme</source>
        <translation>此類檔案不含主題</translation>
    </message>
    <message>
        <source>the project has no definition with this uid</source>
        <translation>專案中沒有此 uid 的定義</translation>
    </message>
    <message>
        <source>there are more layers than the limit of %1</source>
        <translation>圖層數超過上限 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no image file, so its tiles cannot be shown</source>
        <translation>「%1」沒有圖片檔，因此無法顯示其圖塊</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no tile %2, so it is left out</source>
        <translation>「%1」沒有圖塊 %2，因此已將其略去</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the walls, so its rules are left out</source>
        <translation>「%1」的網格與牆壁的不同，因此已略去其規則</translation>
    </message>
    <message>
        <source>a project can have at most %1 layers with rules</source>
        <translation>一個專案最多只能有 %1 個含規則的圖層</translation>
    </message>
    <message>
        <source>a theme has at most %1 rules and groups</source>
        <translation>一個主題最多只能有 %1 個規則和群組</translation>
    </message>
    <message>
        <source>two rules have the same uid</source>
        <translation>兩條規則的 uid 相同</translation>
    </message>
    <message>
        <source>an entity type cannot have this name</source>
        <translation>實體類型不能使用此名稱</translation>
    </message>
    <message>
        <source>there are more entity types than the limit of %1</source>
        <translation>實體類型數超過上限 %1</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; refers to entities that are not in the export, so those references are empty</source>
        <translation>關卡「%1」參照了不在匯出內容中的實體，因此這些參照為空</translation>
    </message>
    <message>
        <source>LDtk cannot rotate entities, so those of the type &quot;%1&quot; are upright</source>
        <translation>LDtk 無法旋轉實體，因此「%1」類型的實體維持不旋轉</translation>
    </message>
    <message>
        <source>the project has no such enum</source>
        <translation>專案中沒有此列舉</translation>
    </message>
    <message>
        <source>Mapwright does not know this type of field</source>
        <translation>Mapwright 無法辨識此欄位類型</translation>
    </message>
    <message>
        <source>LDtk has no classes and no lists of lists, so the property &quot;%1&quot; is left out</source>
        <translation>LDtk 不支援類別和巢狀清單，因此已略去屬性「%1」</translation>
    </message>
    <message>
        <source>LDtk has one type for each field, so the values of &quot;%1&quot; that have another are left out</source>
        <translation>LDtk 的每個欄位只有一種類型，因此已略去「%1」中其他類型的值</translation>
    </message>
    <message>
        <source>there is no terrain &quot;%1&quot;; there are %2</source>
        <translation>沒有地形「%1」；現有：%2</translation>
    </message>
    <message>
        <source>there is no IntGrid value &quot;%1&quot;; there are %2</source>
        <translation>沒有 IntGrid 值「%1」；現有：%2</translation>
    </message>
    <message>
        <source>%1×%2 numbers</source>
        <translation>%1×%2 個數字</translation>
    </message>
    <message>
        <source>cell %1,%2 is not a whole number from 0</source>
        <translation>格子 %1,%2 不是大於或等於 0 的整數</translation>
    </message>
    <message>
        <source>the layer has no value %1, so such cells are read as empty</source>
        <translation>圖層沒有值 %1，因此這些格子會讀取為空格子</translation>
    </message>
    <message>
        <source>LDtk has no image layers, so &quot;%1&quot; is left out</source>
        <translation>LDtk 沒有圖片圖層，因此已略去「%1」</translation>
    </message>
    <message>
        <source>LDtk&apos;s layers have no tint, blend mode or properties, so those of &quot;%1&quot; are left out</source>
        <translation>LDtk 的圖層沒有色調、混合模式和屬性，因此已略去「%1」的這些設定</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the level and was changed, so it is hidden, and a new layer has its tiles</source>
        <translation>「%1」的網格與關卡的不同且已被變更，因此將其隱藏，其圖塊放在新圖層中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the level, so it is resized at its right and bottom</source>
        <translation>「%1」的網格與關卡的不同，因此在其右側和底部調整大小</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no value for some terrains, so they are in an IntGrid of their own</source>
        <translation>「%1」中沒有某些地形對應的值，因此這些地形放在獨立的 IntGrid 中</translation>
    </message>
    <message>
        <source>LDtk cannot scale or tilt tiles, so such tile objects of &quot;%1&quot; are left out</source>
        <translation>LDtk 無法縮放或傾斜圖塊，因此已略去「%1」中的此類圖塊物件</translation>
    </message>
    <message>
        <source>LDtk&apos;s tiles are square, so those of &quot;%1&quot; are left out</source>
        <translation>LDtk 的圖塊是正方形，因此已略去「%1」的圖塊</translation>
    </message>
    <message>
        <source>the tiles of &quot;%1&quot; that are outside the level are left out</source>
        <translation>已略去「%1」中位於關卡之外的圖塊</translation>
    </message>
    <message>
        <source>some tiles of &quot;%1&quot; are off the grid. Loaders draw them there, but LDtk&apos;s editor moves them onto it</source>
        <translation>「%1」的部分圖塊未貼齊格線。載入器會依原位繪製，但 LDtk 編輯器會將其移到格線上</translation>
    </message>
    <message>
        <source>LDtk has no polygons, lines or texts, so those of &quot;%1&quot; are left out</source>
        <translation>LDtk 沒有多邊形、線條和文字，因此已略去「%1」中的這些物件</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 專案</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; would have %2×%3 cells in the level &quot;%4&quot;, and the limit is %5</source>
        <translation>圖層「%1」在關卡「%4」中將有 %2×%3 格，而上限為 %5</translation>
    </message>
    <message>
        <source>this field has no definition, so it is left out</source>
        <translation>此欄位沒有定義，因此已將其略去</translation>
    </message>
    <message>
        <source>a background image that is scaled or cropped is not shown, but an export to LDtk keeps it</source>
        <translation>經過縮放或裁切的背景圖片不會顯示，但匯出至 LDtk 時會保留</translation>
    </message>
    <message>
        <source>tiles that are off the grid are moved onto it, as in LDtk&apos;s editor</source>
        <translation>未貼齊格線的圖塊已移到格線上，與 LDtk 編輯器的做法相同</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the level, so it is not edited or checked here. An export to LDtk keeps it as it is</source>
        <translation>「%1」的網格與關卡的不同，因此不在此處編輯或檢查。匯出至 LDtk 時會原樣保留</translation>
    </message>
    <message>
        <source>some stored tiles of &quot;%1&quot; are not those that its rules place in LDtk 1.5. The rules&apos; tiles replace them</source>
        <translation>「%1」中儲存的部分圖塊與其規則在 LDtk 1.5 中放置的不同，已取代為規則的圖塊</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not block, because it is below &quot;%2&quot;. Move it up if it should</source>
        <translation>「%1」位於「%2」之下，因此不會阻擋。如需阻擋，請將其上移</translation>
    </message>
    <message>
        <source>this is not an LDtk project: it has no jsonVersion or no defs</source>
        <translation>這不是 LDtk 專案：缺少 jsonVersion 或 defs</translation>
    </message>
    <message>
        <source>it is from LDtk %1, and Mapwright reads 0.9 to 1.5; save it with one of those</source>
        <translation>它來自 LDtk %1，而 Mapwright 可讀取 0.9 至 1.5；請用其中一個版本儲存</translation>
    </message>
    <message>
        <source>the project has no auto-layer rules</source>
        <translation>專案中沒有自動圖層規則</translation>
    </message>
    <message>
        <source>LDtk has only square cells on an orthogonal grid, and the level &quot;%1&quot; has others</source>
        <translation>LDtk 只支援正交網格上的正方形格子，而關卡「%1」的格子並非如此</translation>
    </message>
    <message>
        <source>LDtk has no place for the movement settings of &quot;%1&quot;, so a check of the export uses the defaults</source>
        <translation>LDtk 無法儲存「%1」的移動設定，因此檢查匯出結果時會使用預設值</translation>
    </message>
    <message>
        <source>a square of numbers with an odd size</source>
        <translation>邊長為奇數的數字方陣</translation>
    </message>
    <message>
        <source>LDtk needs one sheet for each tileset, so the tiles of &quot;%1&quot; that have none are left out</source>
        <translation>LDtk 要求每個圖塊集有一張圖集，因此已略去「%1」中沒有圖集的圖塊</translation>
    </message>
    <message>
        <source>LDtk has no animations, so the tiles of &quot;%1&quot; stand still</source>
        <translation>LDtk 沒有動畫，因此「%1」的圖塊維持靜止</translation>
    </message>
    <message>
        <source>a width and a height above 0</source>
        <translation>大於 0 的寬度和高度</translation>
    </message>
    <message>
        <source>a prop cannot have a role</source>
        <translation>景物不能設定作用</translation>
    </message>
    <message>
        <source>theme &quot;%1&quot;: two rules have the id %2; the second now has %3</source>
        <translation>主題「%1」：兩條規則的 ID 都是 %2；第二條已改為 %3</translation>
    </message>
    <message>
        <source>x, y, &quot;is&quot; or &quot;not&quot;, and a terrain</source>
        <translation>x、y、&quot;is&quot; 或 &quot;not&quot;，以及一種地形</translation>
    </message>
    <message>
        <source>a tile, or a tile with x and y</source>
        <translation>一個圖塊，或帶有 x 和 y 的圖塊</translation>
    </message>
    <message>
        <source>the rules stack their tiles on more layers than the limit of %1</source>
        <translation>規則堆疊圖塊所用的圖層數超過上限 %1</translation>
    </message>
    <message>
        <source>A prefab holds only terrain, entities, props and one layer of tiles.</source>
        <translation>預製物件只能包含地形、實體、景物和一層圖塊。</translation>
    </message>
    <message>
        <source>A sprite can have several tiles only if their sheet is an image file.</source>
        <translation>只有圖集是圖片檔時，精靈圖才能由多個圖塊組成。</translation>
    </message>
    <message>
        <source>A theme has at most %1 rules and groups.</source>
        <translation>一個主題最多只能有 %1 個規則和群組。</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>我的規則</translation>
    </message>
    <message>
        <source>Each group of terrains needs a name of its own.</source>
        <translation>每個地形群組都需要一個不重複的名稱。</translation>
    </message>
    <message>
        <source>A rule of &quot;%1&quot; still uses this group of terrains.</source>
        <translation>「%1」中仍有規則在使用此地形群組。</translation>
    </message>
    <message>
        <source>Rules follow terrain, and this level has none.</source>
        <translation>規則依據地形運作，而此關卡沒有地形。</translation>
    </message>
    <message>
        <source>A pattern has at most %1×%1 cells. Select a smaller spot.</source>
        <translation>圖樣最大為 %1×%1 格。請選取更小的範圍。</translation>
    </message>
    <message>
        <source>There is no hand-placed tile there. Stamp some from the Tiles panel first.</source>
        <translation>那裡沒有手動放置的圖塊。請先從「圖塊」面板選取圖塊並用圖章放置。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>%1 (group)</source>
        <translation>%1（群組）</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非%1</translation>
    </message>
    <message>
        <source>Any cell</source>
        <translation>任何格子</translation>
    </message>
    <message>
        <source>%1 above</source>
        <translation>上方：%1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>右側：%1</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>下方：%1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>左側：%1</translation>
    </message>
    <message>
        <source>Larger box</source>
        <translation>加大九宮格</translation>
    </message>
    <message>
        <source>Half box, mirrored</source>
        <translation>半個九宮格（鏡像）</translation>
    </message>
    <message>
        <source>Use art from a project</source>
        <translation>使用專案中的美術</translation>
    </message>
    <message>
        <source>Images, Tiled tilesets and LDtk projects</source>
        <translation>圖片、Tiled 圖塊集和 LDtk 專案</translation>
    </message>
    <message>
        <source>New prop</source>
        <translation>新增景物</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>景物</translation>
    </message>
    <message>
        <source>Add prop</source>
        <translation>新增景物</translation>
    </message>
    <message>
        <source>Click to place it, or scatter it with a step. The legend says which cells it covers and whether it blocks.</source>
        <translation>點擊即可放置，也可用步驟散布。它佔據哪些格子、是否阻擋，由圖例決定。</translation>
    </message>
    <message>
        <source>Make a &amp;prop of the picked tiles…</source>
        <translation>用所選圖塊製作景物(&amp;P)…</translation>
    </message>
    <message>
        <source>A missing mask takes the flipped tiles of another, so a sheet needs only one side.</source>
        <translation>缺少的遮罩會使用另一遮罩翻轉後的圖塊，因此圖集只需畫出一側。</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>左右鏡像</translation>
    </message>
    <message>
        <source>Mirror top to bottom</source>
        <translation>上下鏡像</translation>
    </message>
    <message>
        <source>Flip these tiles horizontally</source>
        <translation>水平翻轉這些圖塊</translation>
    </message>
    <message>
        <source>Flip these tiles vertically</source>
        <translation>垂直翻轉這些圖塊</translation>
    </message>
    <message>
        <source>Rotate these tiles</source>
        <translation>旋轉這些圖塊</translation>
    </message>
    <message>
        <source>Mask %1 is drawn with flipped tiles.</source>
        <translation>遮罩 %1 以翻轉的圖塊繪製。</translation>
    </message>
    <message>
        <source>Only rules draw it.</source>
        <translation>僅由規則繪製。</translation>
    </message>
    <message>
        <source>Scenery, which need not be reachable and may hang on a wall</source>
        <translation>布景用的物體，不要求可到達，也可掛在牆上</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>阻擋</translation>
    </message>
    <message>
        <source>Its cells cannot be walked on.</source>
        <translation>它所在的格子不可行走。</translation>
    </message>
    <message>
        <source>The width and height that a new one covers. A taller sprite rises above them.</source>
        <translation>新放置的景物所佔的寬度和高度。更高的精靈圖會向上超出這些格子。</translation>
    </message>
    <message>
        <source>Add what the preset needs</source>
        <translation>新增預設集所需的內容</translation>
    </message>
    <message>
        <source>Ctrl+R: repeat everywhere</source>
        <translation>Ctrl+R：在各處重複</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>景物</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Words with commas between them. A scatter step can keep to the rooms with a tag, or avoid them.</source>
        <translation>以半形逗號分隔的詞。散布步驟可以只用帶有某個標籤的房間，或避開它們。</translation>
    </message>
    <message>
        <source>Make a rule from an example</source>
        <translation>依範例建立規則</translation>
    </message>
    <message>
        <source>The tiles are now sprinkled over this terrain. Art &gt; Rules has their chance.</source>
        <translation>這些圖塊現已零星分布在此地形上。可在「美術 &gt; 規則」中調整機率。</translation>
    </message>
    <message>
        <source>The tiles are now repeated wherever the terrain is alike. Art &gt; Rules has the pattern.</source>
        <translation>這些圖塊現已在地形相同的各處重複。可在「美術 &gt; 規則」中調整圖樣。</translation>
    </message>
    <message>
        <source>First select tiles that you have stamped, or point at them.</source>
        <translation>請先選取用圖章放置的圖塊，或將指標移到其上。</translation>
    </message>
    <message>
        <source>Repeat stamped tiles e&amp;verywhere</source>
        <translation>在各處重複已放置的圖塊(&amp;V)</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>新增規則</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>新增規則</translation>
    </message>
    <message>
        <source>New group of rules…</source>
        <translation>新增規則群組…</translation>
    </message>
    <message>
        <source>New group of rules</source>
        <translation>新增規則群組</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Add group of rules</source>
        <translation>新增規則群組</translation>
    </message>
    <message>
        <source>New layer of rules…</source>
        <translation>新增規則圖層…</translation>
    </message>
    <message>
        <source>New layer of rules</source>
        <translation>新增規則圖層</translation>
    </message>
    <message>
        <source>Add layer of rules</source>
        <translation>新增規則圖層</translation>
    </message>
    <message>
        <source>Duplicate rule</source>
        <translation>再製規則</translation>
    </message>
    <message>
        <source>Move rules up</source>
        <translation>上移規則</translation>
    </message>
    <message>
        <source>Move rules down</source>
        <translation>下移規則</translation>
    </message>
    <message>
        <source>Delete rules</source>
        <translation>刪除規則</translation>
    </message>
    <message>
        <source>Groups of terrains…</source>
        <translation>地形群組…</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>規則(&amp;U)</translation>
    </message>
    <message>
        <source>Edit rules</source>
        <translation>編輯規則</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>圖樣</translation>
    </message>
    <message>
        <source>Edit pattern</source>
        <translation>編輯圖樣</translation>
    </message>
    <message>
        <source>Anything but %1</source>
        <translation>不能是%1</translation>
    </message>
    <message>
        <source>Must be %1</source>
        <translation>必須是%1</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Where the terrain looks like this</source>
        <translation>當地形如下時</translation>
    </message>
    <message>
        <source>Click: must be, must not be, any</source>
        <translation>點擊：必須是、不能是、不限</translation>
    </message>
    <message>
        <source>What a click puts into the pattern</source>
        <translation>點擊時放入圖樣的內容</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>How many cells are shown</source>
        <translation>顯示多少格</translation>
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
        <translation>僅限斑塊內</translation>
    </message>
    <message>
        <source>Smooth noise picks the cells, so they lie together.</source>
        <translation>由平滑雜訊挑選格子，使其連成片。</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>斑塊大小</translation>
    </message>
    <message>
        <source>Roughly, in cells</source>
        <translation>大致的格數</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆蓋率</translation>
    </message>
    <message>
        <source>Roughly how much of the level the patches cover</source>
        <translation>斑塊大約覆蓋關卡的多大比例</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>How ragged the edges are: the octaves of the noise</source>
        <translation>邊緣的參差程度：雜訊的倍頻數</translation>
    </message>
    <message>
        <source>Patch seed</source>
        <translation>斑塊種子</translation>
    </message>
    <message>
        <source>Another number gives other patches.</source>
        <translation>換一個數字會得到不同的斑塊。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>機率</translation>
    </message>
    <message>
        <source>How many of the matching cells get tiles</source>
        <translation>相符的格子中有多大比例會放置圖塊</translation>
    </message>
    <message>
        <source>Stop on match</source>
        <translation>相符即停止</translation>
    </message>
    <message>
        <source>The rules below it in this layer skip the cell. Otherwise their tiles go under this rule&apos;s.</source>
        <translation>此圖層中排在其後的規則會略過該格。否則它們的圖塊會放在此規則的圖塊之下。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>週期</translation>
    </message>
    <message>
        <source>Tries only every so many columns and rows. LDtk calls this the modulo.</source>
        <translation>每若干欄、若干列才嘗試一次。LDtk 稱之為 modulo。</translation>
    </message>
    <message>
        <source>Starting at</source>
        <translation>起始位置</translation>
    </message>
    <message>
        <source>The first column and row that are tried</source>
        <translation>最先嘗試的欄和列</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>交錯</translation>
    </message>
    <message>
        <source>Shifts every other row or column by one cell, like bricks.</source>
        <translation>每隔一列或一欄錯開一格，如同砌磚。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Each match is shifted by a random number of pixels in this range.</source>
        <translation>每個相符處都會在此範圍內隨機位移若干像素。</translation>
    </message>
    <message>
        <source>Jitter from</source>
        <translation>抖動下限</translation>
    </message>
    <message>
        <source>Jitter to</source>
        <translation>抖動上限</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Never matches</source>
        <translation>永不相符</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>關卡之外</translation>
    </message>
    <message>
        <source>What the cells beyond the level&apos;s edge count as</source>
        <translation>關卡邊緣之外的格子視為什麼</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>選用</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>生態域</translation>
    </message>
    <message>
        <source>Needs all of them</source>
        <translation>須全部符合</translation>
    </message>
    <message>
        <source>Click your own tiles: repeat them</source>
        <translation>點擊自己放的圖塊：重複它們</translation>
    </message>
    <message>
        <source>Drag: repeat with these surroundings</source>
        <translation>拖曳：依這片周邊地形重複</translation>
    </message>
    <message>
        <source>Click other tiles: show their rule</source>
        <translation>點擊其他圖塊：顯示其規則</translation>
    </message>
    <message>
        <source>No rule has placed a tile here. Stamp tiles here first to make one.</source>
        <translation>沒有規則在此放置圖塊。若要建立規則，請先在此用圖章放置圖塊。</translation>
    </message>
    <message>
        <source>Click to repeat this wherever the terrain is alike</source>
        <translation>點擊即可在地形相同的各處重複</translation>
    </message>
    <message>
        <source>Rule tool</source>
        <translation>規則工具</translation>
    </message>
    <message>
        <source>%1 (by biome)</source>
        <translation>%1（依生態域）</translation>
    </message>
    <message>
        <source>%1 (this level)</source>
        <translation>%1（此關卡）</translation>
    </message>
    <message>
        <source>Switch rules on or off</source>
        <translation>啟用或停用規則</translation>
    </message>
    <message>
        <source>A rule places tiles wherever the terrain looks a certain way.</source>
        <translation>規則會在地形符合某種圖樣的各處放置圖塊。</translation>
    </message>
    <message>
        <source>Stamp a few tiles where you want them, and click them with the rule tool: they are repeated all over the level. Click any other tile with that tool to see the rule that put it there.</source>
        <translation>用圖章在想要的位置放幾個圖塊，再用規則工具點擊它們，它們就會在整個關卡中重複。用該工具點擊其他圖塊，可查看放置它的規則。</translation>
    </message>
    <message>
        <source>Keep a block together</source>
        <translation>保持圖塊組完整</translation>
    </message>
    <message>
        <source>Tiles of the rule</source>
        <translation>規則的圖塊</translation>
    </message>
    <message>
        <source>Tiles that you drag over are placed together, like a tree. Otherwise each is a choice of its own.</source>
        <translation>拖曳選取的圖塊會一起放置，例如一棵樹。否則每個圖塊各為一個候選項。</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>移除此候選項</translation>
    </message>
    <message>
        <source>Remove tiles from a rule</source>
        <translation>從規則中移除圖塊</translation>
    </message>
    <message>
        <source>Flip this choice horizontally</source>
        <translation>水平翻轉此候選項</translation>
    </message>
    <message>
        <source>Flip this choice vertically</source>
        <translation>垂直翻轉此候選項</translation>
    </message>
    <message>
        <source>Rotate this choice</source>
        <translation>旋轉此候選項</translation>
    </message>
    <message>
        <source>Place one of these</source>
        <translation>放置其中之一</translation>
    </message>
    <message>
        <source>Choose tiles for a rule</source>
        <translation>為規則選擇圖塊</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>候選項 %1</translation>
    </message>
    <message>
        <source>New choice</source>
        <translation>新增候選項</translation>
    </message>
    <message>
        <source>Pick tiles in the sheet to replace this choice.</source>
        <translation>在圖集中選取圖塊以取代此候選項。</translation>
    </message>
    <message>
        <source>Pick tiles in the sheet to add a choice.</source>
        <translation>在圖集中選取圖塊以新增候選項。</translation>
    </message>
    <message>
        <source>Groups of terrains</source>
        <translation>地形群組</translation>
    </message>
    <message>
        <source>New group of terrains</source>
        <translation>新增地形群組</translation>
    </message>
    <message>
        <source>Delete this group</source>
        <translation>刪除此群組</translation>
    </message>
    <message>
        <source>A pattern can ask for any terrain of a group. With patches, rules can draw moss or rubble with proper edges.</source>
        <translation>圖樣可以比對群組中的任一地形。搭配斑塊，規則可以畫出邊緣完整的苔蘚或瓦礫。</translation>
    </message>
    <message>
        <source>Delete group of terrains</source>
        <translation>刪除地形群組</translation>
    </message>
    <message>
        <source>Add group of terrains</source>
        <translation>新增地形群組</translation>
    </message>
    <message>
        <source>Rename group of terrains</source>
        <translation>重新命名地形群組</translation>
    </message>
    <message>
        <source>or drop a project, a Tiled map, an LDtk project or a preset on this window</source>
        <translation>或將專案、Tiled 地圖、LDtk 專案或預設集拖放到此視窗</translation>
    </message>
    <message>
        <source>LDtk does not say what blocks. These values are assumed to block, which the legend can change: %1</source>
        <translation>LDtk 未說明哪些值會阻擋。以下值被視為阻擋，可在圖例中變更：%1</translation>
    </message>
    <message>
        <source>in LDtk all levels share the order and the opacity of a layer, so &quot;%1&quot; keeps those that it had</source>
        <translation>在 LDtk 中，所有關卡共用圖層的順序和不透明度，因此「%1」維持原樣</translation>
    </message>
    <message>
        <source>LDtk cannot run some rules of the group &quot;%1&quot;, so their tiles are written as finished tiles. In LDtk, rules cannot rotate, and take their tiles from one sheet as they lie there</source>
        <translation>LDtk 無法執行「%1」群組中的部分規則，因此其圖塊將以成品圖塊寫入。在 LDtk 中，規則不能旋轉，且只能依原有排列從一張圖集中取圖塊</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; has grown, and now overlaps another in the world</source>
        <translation>關卡「%1」已變大，現在與世界中的另一個關卡重疊</translation>
    </message>
    <message>
        <source>Also matches the mirrored or rotated pattern, and flips the tiles with it.</source>
        <translation>同時比對鏡像或旋轉後的圖樣，並隨之翻轉圖塊。</translation>
    </message>
    <message>
        <source>A player who uses up %1 here can end up with no way to the exit.</source>
        <translation>玩家若在此用掉%1，可能會無路通往出口。</translation>
    </message>
    <message>
        <source>A player who steps on %1 can end up with no way to the exit.</source>
        <translation>玩家若踩上%1，可能會無路通往出口。</translation>
    </message>
    <message>
        <source>The world has no start.</source>
        <translation>世界沒有起點。</translation>
    </message>
    <message>
        <source>The world has no exit.</source>
        <translation>世界沒有出口。</translation>
    </message>
    <message>
        <source>These stairs are not linked to anything.</source>
        <translation>此樓梯未連結到任何地方。</translation>
    </message>
    <message>
        <source>%1 has no lever.</source>
        <translation>%1沒有對應的拉桿。</translation>
    </message>
    <message>
        <source>%1 has no key anywhere in the world.</source>
        <translation>世界中沒有%1的鑰匙。</translation>
    </message>
    <message>
        <source>%1 is never opened, because there are too few keys.</source>
        <translation>鑰匙太少，%1永遠無法打開。</translation>
    </message>
    <message>
        <source>%1 cannot be reached in any order of using the keys and levers.</source>
        <translation>無論以何種順序使用鑰匙和拉桿，都無法到達%1。</translation>
    </message>
    <message>
        <source>The world is not proven.</source>
        <translation>世界未經證實。</translation>
    </message>
    <message>
        <source>The level is not proven.</source>
        <translation>關卡未經證實。</translation>
    </message>
    <message>
        <source>The level has no errors.</source>
        <translation>關卡沒有錯誤。</translation>
    </message>
    <message>
        <source>The level has errors.</source>
        <translation>關卡有錯誤。</translation>
    </message>
    <message>
        <source>The world is playable.</source>
        <translation>世界可過關。</translation>
    </message>
    <message>
        <source>The world is connected.</source>
        <translation>世界各處相通。</translation>
    </message>
    <message>
        <source>The world is not connected.</source>
        <translation>世界有不相通之處。</translation>
    </message>
    <message>
        <source>The world cannot be finished.</source>
        <translation>世界無法過關。</translation>
    </message>
    <message>
        <source>The world can be finished, but the player can get stuck.</source>
        <translation>世界可以過關，但玩家可能會卡關。</translation>
    </message>
    <message>
        <source>The world can be finished, but has errors.</source>
        <translation>世界可以過關，但有錯誤。</translation>
    </message>
    <message>
        <source>%1 can be bypassed: the player gets to both its sides without opening it.</source>
        <translation>%1可以繞過：玩家不打開它也能到達兩側。</translation>
    </message>
    <message>
        <source>%1 is never needed: nothing in the game asks for it.</source>
        <translation>%1始終用不到：遊戲中沒有任何東西需要它。</translation>
    </message>
    <message>
        <source>The other end of this link, in &quot;%1&quot;, is missing or has no room for the character.</source>
        <translation>此連結在「%1」中的另一端遺失，或容不下角色。</translation>
    </message>
    <message>
        <source>This link leads to a level that is not in the world.</source>
        <translation>此連結通往一個不在世界中的關卡。</translation>
    </message>
    <message>
        <source>The entity from which a link leads to &quot;%1&quot; is missing.</source>
        <translation>通往「%1」的連結缺少作為起始端的實體。</translation>
    </message>
    <message>
        <source>A second link leads from here, to &quot;%1&quot;. Only the first can be taken.</source>
        <translation>此處還有第二條連結，通往「%1」。只有第一條能走。</translation>
    </message>
    <message>
        <source>No link and no open edge leads from the world&apos;s start into this level.</source>
        <translation>沒有連結或敞開的邊緣能從世界的起點通到此關卡。</translation>
    </message>
    <message>
        <source>the cells of &quot;%1&quot; that have no terrain block, so they get the value of the wall in LDtk</source>
        <translation>「%1」中沒有地形的格子會阻擋通行，因此在 LDtk 中採用牆壁的值</translation>
    </message>
    <message>
        <source>an export to LDtk will have these levels as finished tiles, without their rules; to keep those, open the project instead</source>
        <translation>匯出到 LDtk 時，這些關卡將是不含規則的成品圖塊；若要保留規則，請改為開啟該專案</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are in different worlds in LDtk, so they do not touch there</source>
        <translation>「%1」和「%2」在 LDtk 中屬於不同的世界，因此在那裡互不相接</translation>
    </message>
    <message>
        <source>the levels no longer lie in a line with gaps between them, so LDtk&apos;s linear layout becomes a free one</source>
        <translation>關卡不再留有間隔地排成一線，因此 LDtk 的線性配置改為自由配置</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; would lie more than %2 pixels from the world&apos;s origin</source>
        <translation>關卡「%1」與世界原點的距離將超過 %2 像素</translation>
    </message>
    <message>
        <source>a link or a reference leads to one of two levels that have the same id and name; it now leads to the first &quot;%1&quot;</source>
        <translation>有連結或參照指向 id 和名稱都相同的兩個關卡之一；現在它指向第一個「%1」</translation>
    </message>
    <message>
        <source>a preset needs at least one level</source>
        <translation>預設集至少需要一個關卡</translation>
    </message>
    <message>
        <source>exactly one of object, name, cell and side</source>
        <translation>object、name、cell 和 side 中的恰好一個</translation>
    </message>
    <message>
        <source>the map %1 is missing, so it is left out</source>
        <translation>地圖 %1 遺失，因此已將其略去</translation>
    </message>
    <message>
        <source>%1 is in the world twice, and only its first place is kept</source>
        <translation>%1 在世界中出現兩次，只保留第一個位置</translation>
    </message>
    <message>
        <source>two groups in parentheses, for the column and the row</source>
        <translation>兩個以括號括住的群組，分別表示欄和列</translation>
    </message>
    <message>
        <source>the name %1 gives no place within %2 pixels of the origin</source>
        <translation>名稱 %1 給出的位置不在距原點 %2 像素以內</translation>
    </message>
    <message>
        <source>no map in the world&apos;s folder has such a name</source>
        <translation>世界所在的資料夾中沒有這種名稱的地圖</translation>
    </message>
    <message>
        <source>a number other than 0</source>
        <translation>不為 0 的數字</translation>
    </message>
    <message>
        <source>the world has more maps than the limit of %1</source>
        <translation>世界中的地圖數超過了上限 %1</translation>
    </message>
    <message>
        <source>this is not a Tiled world: it has no maps and no patterns</source>
        <translation>這不是 Tiled 世界：其中沒有 maps 也沒有 patterns</translation>
    </message>
    <message>
        <source>the world has no map</source>
        <translation>世界中沒有地圖</translation>
    </message>
    <message>
        <source>a world&apos;s own properties are not kept</source>
        <translation>不保留世界本身的屬性</translation>
    </message>
    <message>
        <source>Tiled world, with a TMX for each level</source>
        <translation>Tiled 世界，每個關卡一個 TMX</translation>
    </message>
    <message>
        <source>a link leads to &quot;%1&quot;, which is not in the world</source>
        <translation>有連結通往「%1」，但它不在世界中</translation>
    </message>
    <message>
        <source>one end of a link is missing in the level &quot;%1&quot;, so the link is left out</source>
        <translation>連結在關卡「%1」中的一端遺失，因此已略去該連結</translation>
    </message>
    <message>
        <source>No passage can reach the neighbour&apos;s opening here without cutting paint or locks, or joining two rooms.</source>
        <translation>若不穿過手繪或鎖定的格子，也不接通兩個房間，通道就無法到達相鄰關卡在此處的開口。</translation>
    </message>
    <message>
        <source>The way to the neighbour begins behind a locked door, because no passage can lead around the rooms there.</source>
        <translation>通往相鄰關卡的路始於上鎖的門之後，因為沒有通道能繞過那裡的房間。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Which of the project&apos;s prefabs this step uses.</source>
        <translation>此步驟使用專案中的哪些預製物件。</translation>
    </message>
    <message>
        <source>a Graphviz graph of up to %1 rooms</source>
        <translation>最多含 %1 個房間的 Graphviz 圖</translation>
    </message>
    <message>
        <source>names with commas between them, !name to leave one out, or empty for all</source>
        <translation>以逗號分隔的名稱（!名稱 表示排除，留空表示全部）</translation>
    </message>
    <message>
        <source>Passages join the level to its neighbours</source>
        <translation>通道將關卡與相鄰關卡連接起來</translation>
    </message>
    <message>
        <source>The selection is left as it was, because a graph is laid out as a whole. Lock the rooms that you want to keep, and take a new seed.</source>
        <translation>房間圖是整體配置的，因此選取範圍維持原樣。請鎖定要保留的房間，再換一個種子。</translation>
    </message>
    <message>
        <source>the comment is not closed</source>
        <translation>註解未結束</translation>
    </message>
    <message>
        <source>the quotation mark is not closed</source>
        <translation>引號未閉合</translation>
    </message>
    <message>
        <source>the &lt; is not closed</source>
        <translation>&lt; 未閉合</translation>
    </message>
    <message>
        <source>there is more text after the end of the graph</source>
        <translation>圖結束後還有多餘的文字</translation>
    </message>
    <message>
        <source>expected %1, but the text ends</source>
        <translation>應為%1，但文字已結束</translation>
    </message>
    <message>
        <source>expected %1, not &quot;%2&quot;</source>
        <translation>應為%1，而不是「%2」</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>subgraphs are nested more than %1 deep</source>
        <translation>子圖的巢狀結構超過 %1 層</translation>
    </message>
    <message>
        <source>a graph joins rooms with --, and a digraph with -&gt;</source>
        <translation>graph 用 -- 連接房間，digraph 用 -&gt;</translation>
    </message>
    <message>
        <source>a room needs a name</source>
        <translation>房間需要名稱</translation>
    </message>
    <message>
        <source>a graph can have at most %1 rooms</source>
        <translation>房間圖最多可有 %1 個房間</translation>
    </message>
    <message>
        <source>role must be start or exit, not &quot;%1&quot;. Use tag for other kinds of room.</source>
        <translation>role 必須是 start 或 exit，而不是「%1」。其他種類的房間請用 tag。</translation>
    </message>
    <message>
        <source>size must be like &quot;9x7&quot;, with sides from %1 to %2, not &quot;%3&quot;</source>
        <translation>size 的格式必須像 &quot;9x7&quot;，邊長介於 %1 到 %2，而不是「%3」</translation>
    </message>
    <message>
        <source>The room %1 is connected to itself.</source>
        <translation>房間 %1 連接到了自己。</translation>
    </message>
    <message>
        <source>The connections between %1 cannot be laid out without a crossing. Remove one of them.</source>
        <translation>%1 之間的連接無法在不交叉的情況下配置。請移除其中一條。</translation>
    </message>
    <message>
        <source>These rooms are not connected to the others: %1.</source>
        <translation>這些房間未與其他房間相通：%1。</translation>
    </message>
    <message>
        <source>Only one room can be the start, but these are: %1.</source>
        <translation>只能有一個房間是起點，但這些房間都是：%1。</translation>
    </message>
    <message>
        <source>The room %1 asks for the entity type &quot;%2&quot;, which the project does not have.</source>
        <translation>房間 %1 需要實體類型「%2」，但專案中沒有。</translation>
    </message>
    <message>
        <source>The room %1 asks for the prefab &quot;%2&quot;, which is missing or empty.</source>
        <translation>房間 %1 需要預製物件「%2」，但它不存在或是空的。</translation>
    </message>
    <message>
        <source>Locks or one-way connections keep the player from these rooms: %1.</source>
        <translation>鎖或單向連接使玩家無法進入這些房間：%1。</translation>
    </message>
    <message>
        <source>The route cannot be walked.</source>
        <translation>此路線走不通。</translation>
    </message>
    <message>
        <source>The level mixes too many terrains that need items.</source>
        <translation>關卡中混用了太多需要道具的地形。</translation>
    </message>
    <message>
        <source>A lever opens this.</source>
        <translation>需用拉桿打開。</translation>
    </message>
    <message>
        <source>Closed to a player who has: %1</source>
        <translation>持有以下道具時無法通過：%1</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>需要：%1</translation>
    </message>
    <message>
        <source>The project has no prefab &quot;%1&quot;. It has: %2</source>
        <translation>專案中沒有預製物件「%1」。現有：%2</translation>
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
        <translation>已停止產生其他關卡。</translation>
    </message>
    <message>
        <source>New seeds for all levels</source>
        <translation>為所有關卡換新種子</translation>
    </message>
    <message>
        <source>The reference leads to no object.</source>
        <translation>此參照未指向任何物件。</translation>
    </message>
    <message>
        <source>Click the object to refer to, in this level or another</source>
        <translation>點擊要參照的物件，可在本關卡或其他關卡中</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>拉桿</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>樓梯</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>The route to the exit does not pass through this level.</source>
        <translation>通往出口的路線不經過此關卡。</translation>
    </message>
    <message>
        <source>One route to the exit. A shorter one may exist.</source>
        <translation>通往出口的一條路線。可能還有更短的。</translation>
    </message>
    <message>
        <source>An object with the property &quot;%1&quot; leads to the map that it names.</source>
        <translation>帶有屬性「%1」的物件通往該屬性所指的地圖。</translation>
    </message>
    <message>
        <source>Play the &amp;route to the exit</source>
        <translation>播放通往出口的路線(&amp;R)</translation>
    </message>
    <message>
        <source>Show how the player gets &amp;stuck</source>
        <translation>示範玩家如何卡關(&amp;S)</translation>
    </message>
    <message>
        <source>Stuck: no way leads to the exit now</source>
        <translation>卡關：現在已無路通往出口</translation>
    </message>
    <message>
        <source>Order of play</source>
        <translation>遊玩順序</translation>
    </message>
    <message>
        <source>There are too many items and locks to put them in order.</source>
        <translation>道具和鎖太多，無法排出順序。</translation>
    </message>
    <message>
        <source>The order appears once the player can get from a start into this level.</source>
        <translation>玩家能從起點進入此關卡後，就會顯示順序。</translation>
    </message>
    <message>
        <source>This is as far as the player gets. No exit is reached.</source>
        <translation>玩家最遠只能到這裡，無法到達任何出口。</translation>
    </message>
    <message>
        <source>Nothing is locked. Keys, doors, levers and other items appear here.</source>
        <translation>沒有上鎖的東西。鑰匙、門、拉桿和其他道具會顯示在這裡。</translation>
    </message>
    <message>
        <source>An arrow means &quot;must come first&quot;. A dashed arrow is one of several choices. A dotted box is optional.</source>
        <translation>箭頭表示「必須先完成」。虛線箭頭是多個選擇之一。點線框中的事不做也能過關。</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在重播</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where in a dungeon it may lie. A farthest room is deeper than all others, and holds the exit. For any other rule, set a minimum to have it on every seed.</source>
        <translation>它在地下城中可處的位置。最遠的房間比其他房間都深，出口就在其中。若用其他規則，請設定最少數量，讓每個種子都有它。</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>Next to the start</source>
        <translation>緊鄰起點</translation>
    </message>
    <message>
        <source>Farthest from the start</source>
        <translation>離起點最遠</translation>
    </message>
    <message>
        <source>At certain depths</source>
        <translation>特定深度</translation>
    </message>
    <message>
        <source>A room&apos;s depth is the number of rooms that the player enters to get there.</source>
        <translation>房間的深度是玩家到達那裡所要進入的房間數。</translation>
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
        <translation>為所有關卡換新種子(&amp;A)</translation>
    </message>
    <message>
        <source>Level is &amp;in the world</source>
        <translation>關卡在世界中(&amp;I)</translation>
    </message>
    <message>
        <source>Game &amp;starts in this level</source>
        <translation>遊戲從此關卡開始(&amp;S)</translation>
    </message>
    <message>
        <source>Game &amp;ends in this level</source>
        <translation>遊戲在此關卡結束(&amp;E)</translation>
    </message>
    <message>
        <source>Move level one depth &amp;up</source>
        <translation>將關卡上移一個樓層(&amp;U)</translation>
    </message>
    <message>
        <source>Move level one depth &amp;down</source>
        <translation>將關卡下移一個樓層(&amp;D)</translation>
    </message>
    <message>
        <source>Change link</source>
        <translation>變更連結</translation>
    </message>
    <message>
        <source>Turn link round</source>
        <translation>反轉連結</translation>
    </message>
    <message>
        <source>Draw &amp;links</source>
        <translation>繪製連結(&amp;L)</translation>
    </message>
    <message>
        <source>Link leads &amp;both ways</source>
        <translation>雙向連結(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Turn link round</source>
        <translation>反轉連結(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;World view</source>
        <translation>世界檢視(&amp;W)</translation>
    </message>
    <message>
        <source>Show the &amp;neighbours</source>
        <translation>顯示相鄰關卡(&amp;N)</translation>
    </message>
    <message>
        <source>Delete link</source>
        <translation>刪除連結</translation>
    </message>
    <message>
        <source>Lin&amp;k to…</source>
        <translation>連結到(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Follow link</source>
        <translation>跟隨連結(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>取消連結(&amp;U)</translation>
    </message>
    <message>
        <source>Levels outside the world</source>
        <translation>世界之外的關卡</translation>
    </message>
    <message>
        <source>Drop a level here to take it out of the world.</source>
        <translation>將關卡拖放到此處，即可將其移出世界。</translation>
    </message>
    <message>
        <source>The other end is missing.</source>
        <translation>另一端遺失。</translation>
    </message>
    <message>
        <source>Open any level, and click an entity, an edge or floor</source>
        <translation>開啟任一關卡，然後點擊實體、邊緣或地板</translation>
    </message>
    <message>
        <source>Ctrl: one way</source>
        <translation>Ctrl：單向</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>新增連結</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>連結</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>遺失</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>「%1」遺失</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>樓層</translation>
    </message>
    <message>
        <source>The depth that is shown (Page Up, Page Down)</source>
        <translation>顯示的樓層（Page Up、Page Down）</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>樓層 %1</translation>
    </message>
    <message>
        <source>Drag a marker: link</source>
        <translation>拖曳標記：連結</translation>
    </message>
    <message>
        <source>Shift-drag: link anything</source>
        <translation>Shift+拖曳：連結任意位置</translation>
    </message>
    <message>
        <source>Double-click: open or add a level</source>
        <translation>按兩下：開啟或新增關卡</translation>
    </message>
    <message>
        <source>New level here…</source>
        <translation>在此新增關卡…</translation>
    </message>
    <message>
        <source>An object&apos;s properties make this link. To change it, edit that object.</source>
        <translation>此連結由某個物件的屬性產生。若要變更，請編輯該物件。</translation>
    </message>
    <message>
        <source>These rules hold for every map of the world that has the same rules now.</source>
        <translation>這些規則適用於世界中目前規則相同的所有地圖。</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>跳轉點</translation>
    </message>
    <message>
        <source>The properties by which an object says where it leads</source>
        <translation>物件用來說明自己通往何處的屬性</translation>
    </message>
    <message>
        <source>Target map</source>
        <translation>目標地圖</translation>
    </message>
    <message>
        <source>Target object</source>
        <translation>目標物件</translation>
    </message>
    <message>
        <source>Target column</source>
        <translation>目標欄</translation>
    </message>
    <message>
        <source>Target row</source>
        <translation>目標列</translation>
    </message>
    <message>
        <source>In a world, each object that names a target map is a one-way link. It leads to the target object, or else to the target cell, or else to that map&apos;s start.</source>
        <translation>在世界中，每個指定了目標地圖的物件都是一條單向連結。它通往目標物件；若沒有，則通往目標格子；再沒有，則通往該地圖的起點。</translation>
    </message>
    <message>
        <source>Click here, then click an object in any level.</source>
        <translation>點擊此處，再點擊任一關卡中的物件。</translation>
    </message>
    <message>
        <source>Go to the object</source>
        <translation>前往該物件</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>未證實</translation>
    </message>
    <message>
        <source>World playable</source>
        <translation>世界可過關</translation>
    </message>
    <message>
        <source>World connected</source>
        <translation>世界相通</translation>
    </message>
    <message>
        <source>World not proven</source>
        <translation>世界未證實</translation>
    </message>
    <message>
        <source>World not playable</source>
        <translation>世界無法過關</translation>
    </message>
    <message>
        <source>World not connected</source>
        <translation>世界不相通</translation>
    </message>
    <message>
        <source>A graph can have at most %1 rooms.</source>
        <translation>房間圖最多可有 %1 個房間。</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>房間 %1</translation>
    </message>
    <message>
        <source>A room cannot be connected to itself.</source>
        <translation>房間不能連接到自己。</translation>
    </message>
    <message>
        <source>A graph can have at most %1 connections.</source>
        <translation>房間圖最多可有 %1 條連接。</translation>
    </message>
    <message>
        <source>Each room needs a name of its own.</source>
        <translation>每個房間都需要一個不重複的名稱。</translation>
    </message>
    <message>
        <source>the graph has no rooms</source>
        <translation>房間圖中沒有房間</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>閘門</translation>
    </message>
    <message>
        <source>Press this, then click a gate. A wired lever works only its own gates. A lever with no wire works all unwired gates of its level.</source>
        <translation>按下此按鈕，再點擊閘門。已接線的拉桿只控制自己的閘門。未接線的拉桿控制所在關卡中所有未接線的閘門。</translation>
    </message>
    <message>
        <source>Wire a gate…</source>
        <translation>為閘門接線…</translation>
    </message>
    <message>
        <source>Remove the wires</source>
        <translation>移除接線</translation>
    </message>
    <message>
        <source>Click a gate to wire or unwire it</source>
        <translation>點擊閘門以接線或斷開</translation>
    </message>
    <message>
        <source>Shift: several</source>
        <translation>Shift：多個</translation>
    </message>
    <message>
        <source>Wire a gate</source>
        <translation>為閘門接線</translation>
    </message>
    <message>
        <source>The graph could not be read.</source>
        <translation>無法讀取房間圖。</translation>
    </message>
    <message>
        <source>Edit room graph</source>
        <translation>編輯房間圖</translation>
    </message>
    <message>
        <source>Not readable</source>
        <translation>無法讀取</translation>
    </message>
    <message>
        <source>Invented
Draw my own…</source>
        <translation>自動構思
自行繪製…</translation>
    </message>
    <message>
        <source>Graphviz graphs</source>
        <translation>Graphviz 圖</translation>
    </message>
    <message>
        <source>Or start from the dungeon in the preview</source>
        <translation>或從預覽中的地下城開始</translation>
    </message>
    <message>
        <source>Start from the preview</source>
        <translation>從預覽開始</translation>
    </message>
    <message>
        <source>Add room</source>
        <translation>新增房間</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>連接</translation>
    </message>
    <message>
        <source>Connect rooms</source>
        <translation>連接房間</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全選</translation>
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
        <translation>顯示全部</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>匯入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Another layout</source>
        <translation>換一種格局</translation>
    </message>
    <message>
        <source>Import a room graph</source>
        <translation>匯入房間圖</translation>
    </message>
    <message>
        <source>Export the room graph</source>
        <translation>匯出房間圖</translation>
    </message>
    <message>
        <source>The graph could not be saved.</source>
        <translation>無法儲存房間圖。</translation>
    </message>
    <message>
        <source>With no rooms drawn, each seed invents a graph.</source>
        <translation>未繪製房間時，每個種子會自動構思一個房間圖。</translation>
    </message>
    <message>
        <source>Laid out. The level is checked with its world.</source>
        <translation>配置完成。此關卡會隨所在的世界一起檢查。</translation>
    </message>
    <message>
        <source>Each box becomes one room, and each line a door or a corridor. Where you put the boxes does not matter to the level.

Select a room to give it a prefab or items. Select a connection to lock it.</source>
        <translation>每個方塊會成為一個房間，每條線會成為一扇門或一條走廊。方塊擺在哪裡不影響關卡。

選取房間可為其指定預製物件或道具。選取連接可將其上鎖。</translation>
    </message>
    <message>
        <source>Its room object has this in the property &quot;node&quot;.</source>
        <translation>其房間物件的屬性「node」中會有此名稱。</translation>
    </message>
    <message>
        <source>Rename room</source>
        <translation>重新命名房間</translation>
    </message>
    <message>
        <source>With no roles given, the start and the exit go to two rooms far apart.</source>
        <translation>若未指定作用，起點和出口會放在相距很遠的兩個房間。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>The items that lie in the room. Any name is an item.</source>
        <translation>放在房間裡的道具。任何名稱都可作為道具。</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉桿</translation>
    </message>
    <message>
        <source>The room gets a lever for each of these items. A gate is a connection that needs one of them.</source>
        <translation>房間會為其中每個道具配一個拉桿。需要其中某個道具的連接就是閘門。</translation>
    </message>
    <message>
        <source>Entity types to place in the room. Write stairs:cellar to name one, so that a link of the world can find it.</source>
        <translation>要放在房間裡的實體類型。寫成 stairs:cellar 可為其命名，以便世界中的連結找到它。</translation>
    </message>
    <message>
        <source>Any that fits</source>
        <translation>任一合適的</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（遺失）</translation>
    </message>
    <message>
        <source>It needs a socket for each connection. A room that no prefab fits is a plain one.</source>
        <translation>每條連接都需要一個接口。沒有合適預製物件的房間會成為普通房間。</translation>
    </message>
    <message>
        <source>The room is made of a prefab that has all these tags, or else it is a plain one.</source>
        <translation>房間會使用帶有所有這些標籤的預製物件，若沒有則為普通房間。</translation>
    </message>
    <message>
        <source>Plain room</source>
        <translation>普通房間</translation>
    </message>
    <message>
        <source>An empty room of a size that you choose, instead of a prefab</source>
        <translation>不用預製物件，改用自選大小的空房間</translation>
    </message>
    <message>
        <source>The least width and height of its floor, in cells</source>
        <translation>其地板的最小寬度和高度，以格為單位</translation>
    </message>
    <message>
        <source>A one-way connection cannot be walked back.</source>
        <translation>單向連接不能往回走。</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>雙向</translation>
    </message>
    <message>
        <source>The items below</source>
        <translation>下方的道具</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Choose a door, or name any items below.</source>
        <translation>選擇一種門，或在下方填寫任意道具。</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>It blocks unless the player holds these items. Put ! before an item that must not be held.</source>
        <translation>玩家須持有這些道具，否則會被阻擋。在不得持有的道具前加上 !。</translation>
    </message>
    <message>
        <source>Uses up</source>
        <translation>消耗</translation>
    </message>
    <message>
        <source>The first step onto it uses up these items, and then it stays open. Without them, it blocks.</source>
        <translation>第一次踩上時消耗這些道具，之後保持開啟。沒有這些道具則會被阻擋。</translation>
    </message>
    <message>
        <source>Put here</source>
        <translation>在此放置</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>單向</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反轉</translation>
    </message>
    <message>
        <source>Drop on a room to connect it, or anywhere else for a new room</source>
        <translation>放到房間上以連接，放到別處則新增房間</translation>
    </message>
    <message>
        <source>Shift: one way</source>
        <translation>Shift：單向</translation>
    </message>
    <message>
        <source>Click: add a connected room</source>
        <translation>點擊：新增相連的房間</translation>
    </message>
    <message>
        <source>Drag: connect to another room</source>
        <translation>拖曳：連接到另一個房間</translation>
    </message>
    <message>
        <source>Double-click: rename</source>
        <translation>按兩下：重新命名</translation>
    </message>
    <message>
        <source>Right-click: items and roles</source>
        <translation>按右鍵：道具和作用</translation>
    </message>
    <message>
        <source>Double-click: put a room in between</source>
        <translation>按兩下：在中間插入房間</translation>
    </message>
    <message>
        <source>Right-click: locks and direction</source>
        <translation>按右鍵：鎖和方向</translation>
    </message>
    <message>
        <source>Double-click: add a room</source>
        <translation>按兩下：新增房間</translation>
    </message>
    <message>
        <source>Drag: select</source>
        <translation>拖曳：選取</translation>
    </message>
    <message>
        <source>Space or middle button: scroll</source>
        <translation>空白鍵或中鍵：捲動</translation>
    </message>
    <message>
        <source>Wheel: zoom</source>
        <translation>滾輪：縮放</translation>
    </message>
    <message>
        <source>Move rooms</source>
        <translation>移動房間</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>房間名稱</translation>
    </message>
    <message>
        <source>Double-click to add the first room.
Then click a + on its side to add the next.</source>
        <translation>按兩下以新增第一個房間。
然後點擊它側邊的 + 新增下一個。</translation>
    </message>
    <message>
        <source>Also use prefabs that are added later</source>
        <translation>也使用日後新增的預製物件</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Prefabs of this step</source>
        <translation>此步驟的預製物件</translation>
    </message>
    <message>
        <source>All %1…</source>
        <translation>全部 %1 個…</translation>
    </message>
    <message>
        <source>%1 of %2…</source>
        <translation>%2 個中的 %1 個…</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>給予</translation>
    </message>
    <message>
        <source>Items that the player gets on the first touch. Any name is an item. Put commas between the names, and repeat one to give several.</source>
        <translation>玩家第一次碰到時獲得的道具。任何名稱都可作為道具。名稱之間用半形逗號分隔，重複某個名稱可給予多個。</translation>
    </message>
    <message>
        <source>Toggles</source>
        <translation>切換</translation>
    </message>
    <message>
        <source>Each step onto it switches these items on or off. An item whose name begins with &quot;lever&quot; belongs to one level.</source>
        <translation>每次踩上都會切換這些道具的開關狀態。名稱以「lever」開頭的道具只屬於一個關卡。</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>移除此規則</translation>
    </message>
    <message>
        <source>Item rule</source>
        <translation>道具規則</translation>
    </message>
    <message>
        <source>Make it give, need, use up or toggle an item</source>
        <translation>讓它給予、需要、消耗或切換道具</translation>
    </message>
    <message>
        <source>Add item rule</source>
        <translation>新增道具規則</translation>
    </message>
    <message>
        <source>Only a player who holds these items can cross it, whether or not it is walkable: flippers for water, say.</source>
        <translation>無論它是否可行走，只有持有這些道具的玩家才能通過，例如過水需要 flippers。</translation>
    </message>
    <message>
        <source>Add a known name</source>
        <translation>新增已有的名稱</translation>
    </message>
    <message>
        <source>A link needs an entity, an edge, or a cell that can be walked on.</source>
        <translation>連結需要實體、邊緣或可行走的格子。</translation>
    </message>
    <message>
        <source>The level is no longer there.</source>
        <translation>該關卡已不存在。</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>上邊緣</translation>
    </message>
    <message>
        <source>right edge</source>
        <translation>右邊緣</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>下邊緣</translation>
    </message>
    <message>
        <source>left edge</source>
        <translation>左邊緣</translation>
    </message>
    <message>
        <source>A link needs two different ends.</source>
        <translation>連結的兩端不能相同。</translation>
    </message>
    <message>
        <source>Another link already leads away from &quot;%1&quot;.</source>
        <translation>已有另一條連結從「%1」出發。</translation>
    </message>
    <message>
        <source>a graph can have at most %1 connections</source>
        <translation>房間圖最多可有 %1 條連接</translation>
    </message>
    <message>
        <source>Put level into the world</source>
        <translation>將關卡放入世界</translation>
    </message>
    <message>
        <source>Take level out of the world</source>
        <translation>將關卡移出世界</translation>
    </message>
    <message>
        <source>Change depth</source>
        <translation>變更樓層</translation>
    </message>
    <message>
        <source>Set the start level</source>
        <translation>設定起點關卡</translation>
    </message>
    <message>
        <source>Set the exit level</source>
        <translation>設定出口關卡</translation>
    </message>
    <message>
        <source>The new link replaces the one that led away from there.</source>
        <translation>新連結取代了原先從那裡出發的連結。</translation>
    </message>
    <message>
        <source>The way into this level needs what the player never finds: %1</source>
        <translation>進入此關卡需要玩家始終找不到的道具：%1</translation>
    </message>
    <message>
        <source>The start has no room for a character of %1×%2 cells.</source>
        <translation>起點容不下 %1×%2 格的角色。</translation>
    </message>
    <message>
        <source>%1 is inside something solid or deadly.</source>
        <translation>%1位於實心或致命的東西內部。</translation>
    </message>
    <message>
        <source>%1 can only be reached with a move that the player never gets: %2</source>
        <translation>%1只能靠玩家永遠得不到的動作到達：%2</translation>
    </message>
    <message>
        <source>%1 can only be reached with the move that it gives.</source>
        <translation>%1只能靠它自己給予的動作到達。</translation>
    </message>
    <message>
        <source>%1 is behind an opening that is too small for the character.</source>
        <translation>%1前的開口太小，角色無法通過。</translation>
    </message>
    <message>
        <source>%1 is walled off from the start.</source>
        <translation>%1與起點之間被牆隔開。</translation>
    </message>
    <message>
        <source>The player falls from the start, and finds nothing to land on.</source>
        <translation>玩家會從起點墜落，且無處落腳。</translation>
    </message>
    <message>
        <source>A player who falls in here cannot get out. %1</source>
        <translation>玩家掉進這裡就出不去了。%1</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>跳躍次數</translation>
    </message>
    <message>
        <source>The jumps on the route to the exit. Falls and climbs do not count.</source>
        <translation>通往出口的路線上的跳躍次數。下落和攀爬不計。</translation>
    </message>
    <message>
        <source>Hardest jump</source>
        <translation>最難跳躍</translation>
    </message>
    <message>
        <source>How much of the character&apos;s jump the hardest one on the route needs, from 0 to 1.</source>
        <translation>路線上最難的一跳需要用到角色跳躍能力的多少，從 0 到 1。</translation>
    </message>
    <message>
        <source>Tight jumps</source>
        <translation>極限跳躍</translation>
    </message>
    <message>
        <source>The jumps on the route that need the full length or height.</source>
        <translation>路線上需要用盡跳躍距離或高度的跳躍次數。</translation>
    </message>
    <message>
        <source>Longest fall</source>
        <translation>最大落差</translation>
    </message>
    <message>
        <source>The most cells by which the route lands lower than it took off.</source>
        <translation>路線上落點比起跳點最多低多少格。</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>攀爬</translation>
    </message>
    <message>
        <source>The cells that the route climbs or swims up and down.</source>
        <translation>路線中上下攀爬或游過的格數。</translation>
    </message>
    <message>
        <source>Footholds in reach</source>
        <translation>可達落腳點</translation>
    </message>
    <message>
        <source>The places that the player can get to and stand, climb or float on.</source>
        <translation>玩家能到達並站立、攀爬或漂浮的位置。</translation>
    </message>
    <message>
        <source>Something deadly fills the way here, and there is no room to get past it.</source>
        <translation>這裡的路被致命物占滿，沒有空間可以通過。</translation>
    </message>
    <message>
        <source>The jump is long and high enough here, but it has too little room.</source>
        <translation>這裡跳躍的距離和高度都夠，但空間太窄。</translation>
    </message>
    <message>
        <source>north</source>
        <translation>向北</translation>
    </message>
    <message>
        <source>east</source>
        <translation>向東</translation>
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
        <translation>向東北</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>向東南</translation>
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
        <translation>%1並%2</translation>
    </message>
    <message>
        <source>on the spot</source>
        <translation>原地</translation>
    </message>
    <message>
        <source>jump %1</source>
        <translation>%1跳躍</translation>
    </message>
    <message>
        <source>fall %1</source>
        <translation>%1下落</translation>
    </message>
    <message>
        <source>The player never gets into this level: the edges that it shares with others are closed or out of reach.</source>
        <translation>玩家永遠進不了這個關卡：它與其他關卡相接的邊緣被封閉或無法到達。</translation>
    </message>
    <message>
        <source>each part needs cells of its own, inside the map</source>
        <translation>每個部件都需要有自己的格子，且須在地圖內</translation>
    </message>
    <message>
        <source>a text map has air under each entity, so the platforms, ladders and water there are left out, first at %1,%2</source>
        <translation>文字地圖中每個實體所在的格子都是空氣，因此那裡的平台、梯子和水被略去，第一處在 %1,%2</translation>
    </message>
    <message>
        <source>the level has a layer &quot;%1&quot;, so the new one is &quot;%2&quot;</source>
        <translation>關卡已有圖層「%1」，因此新圖層名為「%2」</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was locked here under another seed, and this seed&apos;s layout needs its own as well. Unlock it, or take a new seed.</source>
        <translation>「%1」是在另一個種子下鎖定於此的，而目前種子的格局也需要自己的一個。請將其解鎖，或換一個種子。</translation>
    </message>
    <message>
        <source>Step %1 makes a platformer, so the level must be in side view.</source>
        <translation>步驟 %1 產生的是平台跳躍關卡，因此關卡必須為橫向視角。</translation>
    </message>
    <message>
        <source>only a finishing generator can move an object</source>
        <translation>只有修飾步驟的產生器才能移動物件</translation>
    </message>
    <message>
        <source>The level can also be played with a jump that is lower and shorter by this many cells. With 0, it may take the whole jump.</source>
        <translation>即使跳躍的高度和距離都少這麼多格，關卡也能過關。為 0 時，可能需要用盡跳躍能力。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>The terrain of all that is solid.</source>
        <translation>所有實心部分的地形。</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空氣</translation>
    </message>
    <message>
        <source>The terrain of open space.</source>
        <translation>空曠處的地形。</translation>
    </message>
    <message>
        <source>the terrain of its ground must be solid in side view, and that of its air must be air</source>
        <translation>在橫向視角下，其地面的地形必須是實心，空氣的地形必須是空氣</translation>
    </message>
    <message>
        <source>the project needs a terrain that is a platform, and one that is a ladder</source>
        <translation>專案需要一種平台地形和一種梯子地形</translation>
    </message>
    <message>
        <source>There is no room for a start and an exit.</source>
        <translation>沒有空間放置起點和出口。</translation>
    </message>
    <message>
        <source>Locked cells block every way from the start to the exit.</source>
        <translation>鎖定的格子擋住了從起點到出口的所有道路。</translation>
    </message>
    <message>
        <source>The character can stand nowhere in it. The generator digs a way through.</source>
        <translation>角色在其中無處可站。產生器會挖出一條通路。</translation>
    </message>
    <message>
        <source>The player cannot get to the opening at %1. The generator adds a way.</source>
        <translation>玩家到不了 %1 處的開口。產生器會新增一條通路。</translation>
    </message>
    <message>
        <source>The player cannot get back from %1. The generator adds a way.</source>
        <translation>玩家無法從 %1 處返回。產生器會新增一條通路。</translation>
    </message>
    <message>
        <source>The entity at %1 is out of reach. The generator adds a short way, or leaves it out.</source>
        <translation>%1 處的實體無法到達。產生器會新增一小段通路，或將其略去。</translation>
    </message>
    <message>
        <source>It is larger than the other side-view prefabs, which have %1×%2 cells, so it is left out.</source>
        <translation>它比其他橫向預製物件（%1×%2 格）大，因此不會使用。</translation>
    </message>
    <message>
        <source>Without its random parts: %1</source>
        <translation>沒有隨機部件時：%1</translation>
    </message>
    <message>
        <source>Add a platform.</source>
        <translation>新增一個平台。</translation>
    </message>
    <message>
        <source>Add %1, which gives a move that is needed here.</source>
        <translation>新增%1，它會給予此處所需的動作。</translation>
    </message>
    <message>
        <source>A fix would open a way that is meant to need an item.</source>
        <translation>修復會打通一條本應需要道具才能通過的路。</translation>
    </message>
    <message>
        <source>The level has no platform or ladder that a fix could use.</source>
        <translation>關卡沒有可供修復使用的平台或梯子。</translation>
    </message>
    <message>
        <source>In side view</source>
        <translation>橫向視角下</translation>
    </message>
    <message>
        <source>A platform is stood on, and jumped through from below. What is deadly kills on touch.</source>
        <translation>平台可以站立，也可以從下方跳穿。致命物一碰即死。</translation>
    </message>
    <message>
        <source>Places to stand</source>
        <translation>可站立處</translation>
    </message>
    <message>
        <source>Jumps from the pointer</source>
        <translation>從指標處起跳</translation>
    </message>
    <message>
        <source>Tightest jumps</source>
        <translation>最極限的跳躍</translation>
    </message>
    <message>
        <source>This looks like a platformer. In side view, the checks follow its jumps.</source>
        <translation>這看起來是平台跳躍關卡。在橫向視角下，檢查會考慮跳躍。</translation>
    </message>
    <message>
        <source>Use side view…</source>
        <translation>使用橫向視角…</translation>
    </message>
    <message>
        <source>It is top-down</source>
        <translation>這是俯視視角</translation>
    </message>
    <message>
        <source>The arc of the jump</source>
        <translation>跳躍軌跡</translation>
    </message>
    <message>
        <source>View</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>Use this movement in every map of the folder</source>
        <translation>對資料夾中的所有地圖使用此移動規則</translation>
    </message>
    <message>
        <source>%1 of %2 across</source>
        <translation>距離 %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 up</source>
        <translation>高度 %1/%2</translation>
    </message>
    <message>
        <source>Reached: %1</source>
        <translation>可到達：%1</translation>
    </message>
    <message>
        <source>Out of reach: %1</source>
        <translation>無法到達：%1</translation>
    </message>
    <message>
        <source>Trapped, with no way to the exit: %1</source>
        <translation>受困，無路通往出口：%1</translation>
    </message>
    <message>
        <source>Point at or above a place to stand.</source>
        <translation>請指向可站立處或其上方。</translation>
    </message>
    <message>
        <source>With a high jump, double jump or dash: %1</source>
        <translation>使用高跳、二段跳或衝刺：%1</translation>
    </message>
    <message>
        <source>The route has no jump in this level.</source>
        <translation>路線在本關卡中沒有跳躍。</translation>
    </message>
    <message>
        <source>No cell to spare: %1</source>
        <translation>毫無餘裕：%1</translation>
    </message>
    <message>
        <source>One cell to spare: %1</source>
        <translation>餘裕 1 格：%1</translation>
    </message>
    <message>
        <source>Easier, or with a way round: %1</source>
        <translation>較容易或可繞行：%1</translation>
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
        <translation>即高 %1 格、遠 %2 格。檢查以高 %3 格、遠 %4 格計算。</translation>
    </message>
    <message>
        <source>Jump given as</source>
        <translation>跳躍設定方式</translation>
    </message>
    <message>
        <source>Height and length</source>
        <translation>高度和距離</translation>
    </message>
    <message>
        <source>Gravity and speeds</source>
        <translation>重力和速度</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>跳躍高度</translation>
    </message>
    <message>
        <source>The highest ledge that a jump gets onto, in cells.</source>
        <translation>一跳能登上的最高高台，以格為單位。</translation>
    </message>
    <message>
        <source>Jump length</source>
        <translation>跳躍距離</translation>
    </message>
    <message>
        <source>The widest gap that a jump clears, in cells.</source>
        <translation>一跳能越過的最寬缺口，以格為單位。</translation>
    </message>
    <message>
        <source>The item that allows it. With none, the character can do it from the start.</source>
        <translation>解鎖此動作的道具。不指定則角色一開始就會。</translation>
    </message>
    <message>
        <source>Extra moves</source>
        <translation>額外動作</translation>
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
        <translation>衝刺</translation>
    </message>
    <message>
        <source>Dash length</source>
        <translation>衝刺距離</translation>
    </message>
    <message>
        <source>Dash needs</source>
        <translation>衝刺需要</translation>
    </message>
    <message>
        <source>Swimming needs</source>
        <translation>游泳需要</translation>
    </message>
    <message>
        <source>The item without which the character drowns. With none, it always swims.</source>
        <translation>沒有此道具角色就會溺水。不指定則一直都會游泳。</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>以格為單位</translation>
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
        <translation>空白鍵：高跳</translation>
    </message>
    <message>
        <source>Z: ordinary jump</source>
        <translation>Z：普通跳躍</translation>
    </message>
    <message>
        <source>Space: jump, higher if held</source>
        <translation>空白鍵：跳躍，按住跳得更高</translation>
    </message>
    <message>
        <source>Space in the air: double jump</source>
        <translation>空中按空白鍵：二段跳</translation>
    </message>
    <message>
        <source>X in the air: dash</source>
        <translation>空中按 X：衝刺</translation>
    </message>
    <message>
        <source>R: restart</source>
        <translation>R：重新開始</translation>
    </message>
    <message>
        <source>Press an arrow key to take over.</source>
        <translation>按方向鍵即可接手。</translation>
    </message>
    <message>
        <source>Space: jump</source>
        <translation>空白鍵：跳躍</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>你死了</translation>
    </message>
    <message>
        <source>How often the selected part appears. A new part gets this chance too.</source>
        <translation>所選部件出現的機率。新部件也使用此機率。</translation>
    </message>
    <message>
        <source>The player can get to every opening and entity, and back.</source>
        <translation>玩家能到達每個開口和實體，也能返回。</translation>
    </message>
    <message>
        <source>Dungeons are built of top-down prefabs, and mines of those in side view.</source>
        <translation>地下城由俯視預製物件構成，礦坑由橫向預製物件構成。</translation>
    </message>
    <message>
        <source>Change the view</source>
        <translation>變更視角</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>俯視</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>橫向</translation>
    </message>
    <message>
        <source>Drag: mark cells that appear by chance</source>
        <translation>拖曳：標記隨機出現的格子</translation>
    </message>
    <message>
        <source>Drag from a part: add to it</source>
        <translation>從部件拖曳：擴充該部件</translation>
    </message>
    <message>
        <source>Right-drag: unmark</source>
        <translation>右鍵拖曳：取消標記</translation>
    </message>
    <message>
        <source>Only a prefab in side view can have random parts.</source>
        <translation>只有橫向預製物件才能有隨機部件。</translation>
    </message>
    <message>
        <source>Unmark random cells</source>
        <translation>取消標記隨機格子</translation>
    </message>
    <message>
        <source>Mark random cells</source>
        <translation>標記隨機格子</translation>
    </message>
    <message>
        <source>Random parts</source>
        <translation>隨機部件</translation>
    </message>
    <message>
        <source>A prefab in side view needs no sockets. It opens wherever its edge is open.</source>
        <translation>橫向預製物件不需要接口。邊緣敞開的地方就是開口。</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>樣本 %1</translation>
    </message>
    <message>
        <source>Platforms and hazards</source>
        <translation>平台和危險物</translation>
    </message>
    <message>
        <source>Everything on this layer is</source>
        <translation>此圖層上的一切都是</translation>
    </message>
    <message>
        <source>Tiles and objects of this class are</source>
        <translation>此類別的圖塊和物件是</translation>
    </message>
    <message>
        <source>What has this property is</source>
        <translation>具有此屬性的是</translation>
    </message>
    <message>
        <source>The selected tiles are</source>
        <translation>所選圖塊是</translation>
    </message>
    <message>
        <source>Blank platformer</source>
        <translation>空白平台跳躍關卡</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>遊戲類型</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>實心</translation>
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
        <translation>起點或出口</translation>
    </message>
    <message>
        <source>Side room</source>
        <translation>支線房間</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>主路上</translation>
    </message>
    <message>
        <source>Make %1 as tall as the character.</source>
        <translation>將%1加高到與角色同高。</translation>
    </message>
    <message>
        <source>%1. Without it, the way ends at %2,%3.</source>
        <translation>%1。沒有它，路就斷在 %2,%3。</translation>
    </message>
    <message>
        <source>A repair of yours is set aside, because the steps or the movement rules now give another layout. It returns if you change them back.</source>
        <translation>各步驟或移動規則現在產生的格局不同，因此你的一處修復已擱置。將它們改回原樣即可找回。</translation>
    </message>
    <message>
        <source>Jump margin</source>
        <translation>跳躍餘裕</translation>
    </message>
    <message>
        <source>%1 can only be touched in a fall that the player does not survive.</source>
        <translation>只有在會摔死的墜落途中才能碰到%1。</translation>
    </message>
    <message>
        <source>a recipe runs this script, so it is not replaced</source>
        <translation>有配方會執行此指令碼，因此不會取代它</translation>
    </message>
    <message>
        <source>the sheet of &quot;%1&quot; is too large to extrude: it would be %2×%3 pixels</source>
        <translation>「%1」的圖集過大，無法擴邊：擴邊後將達 %2×%3 像素</translation>
    </message>
    <message>
        <source>Godot scene (TSCN)</source>
        <translation>Godot 場景（TSCN）</translation>
    </message>
    <message>
        <source>Godot draws rows from the top, so the large tiles of the layer &quot;%1&quot; may overlap differently</source>
        <translation>Godot 由上往下逐列繪製，因此圖層「%1」中大圖塊的重疊方式可能不同</translation>
    </message>
    <message>
        <source>Godot lacks the blend mode of the layer &quot;%1&quot;, so it is drawn normally</source>
        <translation>Godot 沒有圖層「%1」的混合模式，因此以一般模式繪製</translation>
    </message>
    <message>
        <source>a link is left out, because its other end is missing or has no room for the character</source>
        <translation>已略去一個連結，因為其另一端遺失或容不下角色</translation>
    </message>
    <message>
        <source>Mapwright replaces this scene at each export. Add your own nodes to %1.</source>
        <translation>Mapwright 每次匯出都會取代此場景。請把自己的節點加到 %1。</translation>
    </message>
    <message>
        <source>nothing says which layers or tiles block, so only tiles with a collision shape are solid</source>
        <translation>未指定哪些圖層或圖塊會阻擋，因此只有帶碰撞形狀的圖塊是實心的</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot; has the scene %2, which the Godot project does not have</source>
        <translation>實體類型「%1」使用場景 %2，但 Godot 專案中沒有該場景</translation>
    </message>
    <message>
        <source>Godot cannot draw &quot;%1&quot;, because its image is empty or has a side of more than %2 pixels</source>
        <translation>Godot 無法繪製「%1」，因為其圖片是空的或有一邊超過 %2 像素</translation>
    </message>
    <message>
        <source>the level leads or refers to &quot;%1&quot;, so export that to %2 too</source>
        <translation>此關卡通往或參照了「%1」，因此請把該關卡也匯出到 %2</translation>
    </message>
    <message>
        <source>Godot has no oblique grid</source>
        <translation>Godot 沒有斜投影格線</translation>
    </message>
    <message>
        <source>%1 is your own scene, so it is kept, but it does not show this level. In Godot, drag %2 into it</source>
        <translation>%1 是你自己的場景，因此予以保留，但它不會顯示此關卡。請在 Godot 中把 %2 拖曳到其中</translation>
    </message>
    <message>
        <source>%1 has changes to the node %2, which the level no longer has. Move them before you save that scene in Godot</source>
        <translation>%1 含有對節點 %2 的變更，但關卡中已沒有該節點。在 Godot 中儲存該場景前，請先轉移這些變更</translation>
    </message>
    <message>
        <source>%1 has its own tiles for the layer %2, which hide those of this export. In Godot, copy them to a layer of your own, and revert %2</source>
        <translation>%1 在圖層 %2 上有自己的圖塊，會遮住這次匯出的圖塊。請在 Godot 中把它們複製到你自己的圖層，再還原原圖層</translation>
    </message>
    <message>
        <source>%1 is not a Godot scene. Its name must end in .tscn or .scn.</source>
        <translation>%1 不是 Godot 場景。其名稱必須以 .tscn 或 .scn 結尾。</translation>
    </message>
    <message>
        <source>%1 is not in a Godot project. Choose a scene that is, or type its res:// path.</source>
        <translation>%1 不在 Godot 專案中。請選擇 Godot 專案中的場景，或輸入其 res:// 路徑。</translation>
    </message>
    <message>
        <source>references to the objects of layers that are left out are empty</source>
        <translation>指向被略去圖層中物件的參照為空</translation>
    </message>
    <message>
        <source>a path that begins with res://</source>
        <translation>以 res:// 開頭的路徑</translation>
    </message>
    <message>
        <source>a parameter needs a key of letters, digits and underscores</source>
        <translation>參數需要由字母、數字和底線組成的 key</translation>
    </message>
    <message>
        <source>Extrude tiles by</source>
        <translation>圖塊擴邊</translation>
    </message>
    <message>
        <source>Repeats the edge of each tile in copies of the sheets, so that no seams show at a fractional zoom. One pixel is usually enough.</source>
        <translation>在圖集的副本中重複每個圖塊的邊緣，讓非整數倍縮放時不出現接縫。通常一個像素就夠了。</translation>
    </message>
    <message>
        <source>Only the ticked layers are exported. A wall blocks even if its picture is left out.</source>
        <translation>只匯出勾選的圖層。即使略去牆的圖片，牆仍會阻擋。</translation>
    </message>
    <message>
        <source>melonJS draws the sprites of the layer &quot;%1&quot; unscaled</source>
        <translation>melonJS 繪製圖層「%1」的精靈圖時不會縮放</translation>
    </message>
    <message>
        <source>the project has too many tilesets for the export to add one</source>
        <translation>專案的圖塊集過多，匯出時無法再新增一個</translation>
    </message>
    <message>
        <source>Godot pads tiles by itself, so the sheets are not extruded</source>
        <translation>Godot 會自行填補圖塊邊緣，因此不對圖集擴邊</translation>
    </message>
    <message>
        <source>melonJS makes no bodies of collision tiles, so the game must look them up itself</source>
        <translation>melonJS 不會為碰撞圖塊建立物理主體，因此遊戲必須自行查詢這些圖塊</translation>
    </message>
    <message>
        <source>the export has no collision layer, so any walls of the layer &quot;%1&quot; are left out with it</source>
        <translation>匯出內容沒有碰撞圖層，因此圖層「%1」中如有牆，也會隨該圖層一併略去</translation>
    </message>
    <message>
        <source>%1 cannot read Lua; a .lua file is made for LÖVE</source>
        <translation>%1 無法讀取 Lua；.lua 檔案是供 LÖVE 使用的</translation>
    </message>
    <message>
        <source>Lua map for LÖVE</source>
        <translation>用於 LÖVE 的 Lua 地圖</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH. For one in the project&apos;s folder, write ./%1</source>
        <translation>PATH 中沒有程式「%1」。若程式在專案資料夾中，請寫成 ./%1</translation>
    </message>
    <message>
        <source>%1 is not marked as a program that can be run.</source>
        <translation>%1 未標記為可執行的程式。</translation>
    </message>
    <message>
        <source>There is no program %1. A path with spaces needs double quotes.</source>
        <translation>程式 %1 不存在。含空格的路徑需要加雙引號。</translation>
    </message>
    <message>
        <source>A command has at most %1 characters. Put a longer one into a script.</source>
        <translation>命令最多 %1 個字元。更長的命令請寫入指令碼。</translation>
    </message>
    <message>
        <source>The command has a line break or an invisible character.</source>
        <translation>命令中含有換行或不可見的字元。</translation>
    </message>
    <message>
        <source>The command has a double quote that is not closed.</source>
        <translation>命令中有未成對的雙引號。</translation>
    </message>
    <message>
        <source>Enter the command to run, such as: %1</source>
        <translation>請輸入要執行的命令，例如：%1</translation>
    </message>
    <message>
        <source>The command could not be started: %1</source>
        <translation>無法啟動命令：%1</translation>
    </message>
    <message>
        <source>The command was stopped.</source>
        <translation>命令已停止。</translation>
    </message>
    <message>
        <source>The command crashed.</source>
        <translation>命令異常終止。</translation>
    </message>
    <message>
        <source>The command failed with exit status %1.</source>
        <translation>命令失敗，結束狀態為 %1。</translation>
    </message>
    <message>
        <source>The command has finished.</source>
        <translation>命令已完成。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not available to a generator&apos;s script</source>
        <translation>產生器指令碼不能使用「%1」</translation>
    </message>
    <message>
        <source>size must be a width and a height from 1 to %1, such as {48, 32}</source>
        <translation>size 必須是 1 到 %1 之間的寬度和高度，例如 {48, 32}</translation>
    </message>
    <message>
        <source>%1 needs a list of choices</source>
        <translation>%1 需要 choices 清單</translation>
    </message>
    <message>
        <source>%1 needs a default, or optional = true</source>
        <translation>%1 需要 default 或 optional = true</translation>
    </message>
    <message>
        <source>a script can have up to %1 parameters</source>
        <translation>一個指令碼最多可有 %1 個參數</translation>
    </message>
    <message>
        <source>the script raised an error that is not a text</source>
        <translation>指令碼擲出了非文字的錯誤</translation>
    </message>
    <message>
        <source>the script was stopped after %1 million steps. Look for a loop that never ends.</source>
        <translation>指令碼在執行 %1 百萬步後被停止。請檢查是否有無窮迴圈。</translation>
    </message>
    <message>
        <source>the script was stopped after %1 seconds. Look for a loop that never ends.</source>
        <translation>指令碼在執行 %1 秒後被停止。請檢查是否有無窮迴圈。</translation>
    </message>
    <message>
        <source>the script made a string of more than %1 MiB</source>
        <translation>指令碼建立了超過 %1 MiB 的字串</translation>
    </message>
    <message>
        <source>the script needs more than %1 MiB of memory. Look for a table or a recursion that never stops growing.</source>
        <translation>指令碼需要超過 %1 MiB 的記憶體。請檢查是否有無限增長的表或遞迴。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>the script has no function generate(level, params)</source>
        <translation>指令碼中沒有函式 generate(level, params)</translation>
    </message>
    <message>
        <source>the script is missing</source>
        <translation>指令碼遺失</translation>
    </message>
    <message>
        <source>a script can have up to %1 MiB</source>
        <translation>指令碼最大為 %1 MiB</translation>
    </message>
    <message>
        <source>the text is not in UTF-8</source>
        <translation>文字不是 UTF-8 編碼</translation>
    </message>
    <message>
        <source>there is no entity type &quot;%1&quot;; the project has %2</source>
        <translation>沒有實體類型「%1」；專案中有 %2</translation>
    </message>
    <message>
        <source>a script can add up to %1 entities to one cell</source>
        <translation>指令碼最多可在一個格子加入 %1 個實體</translation>
    </message>
    <message>
        <source>write level:%1 with a colon</source>
        <translation>請用冒號寫成 level:%1</translation>
    </message>
    <message>
        <source>there is no terrain &quot;%1&quot;; the project has %2</source>
        <translation>沒有地形「%1」；專案中有 %2</translation>
    </message>
    <message>
        <source>there is no option &quot;%1&quot;; there are %2</source>
        <translation>沒有選項「%1」；可用的有 %2</translation>
    </message>
    <message>
        <source>%1 must be a number, a text, true or false</source>
        <translation>%1 必須是數字、文字、true 或 false</translation>
    </message>
    <message>
        <source>%1 must be a list of up to %2 values</source>
        <translation>%1 必須是最多含 %2 個值的清單</translation>
    </message>
    <message>
        <source>Sto&amp;p the command</source>
        <translation>停止命令(&amp;P)</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>The level was exported, but the command was not run. %1</source>
        <translation>關卡已匯出，但命令未執行。%1</translation>
    </message>
    <message>
        <source>Run this project&apos;s command?

%1

This starts: %2
In the folder: %3

A command can do anything that you can, so run it only if you trust the project. You are asked again if the command changes.</source>
        <translation>要執行此專案的命令嗎？

%1

將啟動：%2
工作資料夾：%3

你能做的任何事，命令都能做，因此請只在信任此專案時執行。命令變更後會再次詢問。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>The command is running.</source>
        <translation>命令正在執行。</translation>
    </message>
    <message>
        <source>Export and r&amp;un</source>
        <translation>匯出並執行(&amp;U)</translation>
    </message>
    <message>
        <source>Optional, such as: %1</source>
        <translation>選填，例如：%1</translation>
    </message>
    <message>
        <source>Export and run</source>
        <translation>匯出並執行</translation>
    </message>
    <message>
        <source>Listing the layers…</source>
        <translation>正在列出圖層…</translation>
    </message>
    <message>
        <source>File › Export and run shows here what your command prints.</source>
        <translation>使用「檔案 › 匯出並執行」後，命令的輸出會顯示在這裡。</translation>
    </message>
    <message>
        <source>&amp;Help on what is under the pointer</source>
        <translation>指標所指內容的說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教學(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手冊(&amp;M)</translation>
    </message>
    <message>
        <source>It uses Qt %1, © The Qt Company Ltd and others, under the GNU LGPL 3. A download has the notices of all its libraries in the folder &quot;licenses&quot;.</source>
        <translation>本程式依 GNU LGPL 3 使用 Qt %1，© The Qt Company Ltd 及其他貢獻者。下載套件的「licenses」資料夾中有其所有程式庫的聲明。</translation>
    </message>
    <message>
        <source>No page has these words. The manual is in English.</source>
        <translation>沒有頁面包含這些字詞。手冊為英文。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手冊</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜尋手冊</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 場景</translation>
    </message>
    <message>
        <source>In a Godot scene export, each of these becomes an instance of this scene</source>
        <translation>匯出為 Godot 場景時，每個此類實體都會成為該場景的實例</translation>
    </message>
    <message>
        <source>All terrains and entities</source>
        <translation>所有地形和實體</translation>
    </message>
    <message>
        <source>Lua scripts</source>
        <translation>Lua 指令碼</translation>
    </message>
    <message>
        <source>New script</source>
        <translation>新增指令碼</translation>
    </message>
    <message>
        <source>The script could not be saved.</source>
        <translation>無法儲存指令碼。</translation>
    </message>
    <message>
        <source>The program that edits scripts</source>
        <translation>用來編輯指令碼的程式</translation>
    </message>
    <message>
        <source>Choose a script</source>
        <translation>選擇指令碼</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>指令碼(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New script…</source>
        <translation>新增指令碼(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Add a script from a file…</source>
        <translation>從檔案加入指令碼(&amp;A)…</translation>
    </message>
    <message>
        <source>Copy the example %1…</source>
        <translation>複製範例 %1…</translation>
    </message>
    <message>
        <source>Open my scripts &amp;folder</source>
        <translation>開啟我的指令碼資料夾(&amp;F)</translation>
    </message>
    <message>
        <source>Choose the text &amp;editor…</source>
        <translation>選擇文字編輯器(&amp;E)…</translation>
    </message>
    <message>
        <source>Run the saved script</source>
        <translation>執行已儲存的指令碼</translation>
    </message>
    <message>
        <source>Choose another file</source>
        <translation>選擇其他檔案</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>指令碼</translation>
    </message>
    <message>
        <source>Opens %1 in your text editor. Saving it generates the level again.</source>
        <translation>在文字編輯器中開啟 %1。儲存後會重新產生關卡。</translation>
    </message>
    <message>
        <source>Printed by the script</source>
        <translation>指令碼的輸出</translation>
    </message>
    <message>
        <source>This script is missing. The level is as it was saved, and can be edited but not rerolled.</source>
        <translation>此指令碼遺失。關卡維持儲存時的樣子，可以編輯，但不能重新產生。</translation>
    </message>
    <message>
        <source>Or a script:</source>
        <translation>或使用指令碼：</translation>
    </message>
    <message>
        <source>the script was stopped after %1 million steps without progress. Look for a loop that never ends, or call level:progress in a long one.</source>
        <translation>指令碼執行 %1 百萬步仍未回報進度，已被停止。請檢查是否有無窮迴圈，或在耗時較長的迴圈中呼叫 level:progress。</translation>
    </message>
    <message>
        <source>this level was exported to %1 before, which is no longer updated. Move what you added there to %2, and delete %1</source>
        <translation>此關卡先前匯出到 %1，該檔案不再更新。請把你在其中加入的內容移到 %2，再刪除舊檔案</translation>
    </message>
    <message numerus="yes">
        <source>An area of %n cell(s) is cut off from the start.</source>
        <translation>
            <numerusform>一片 %n 格的區域與起點不相通。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An area of %n cell(s) is cut off from the largest one.</source>
        <translation>
            <numerusform>一片 %n 格的區域與最大的區域不相通。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This passage is too narrow for a character %n cell(s) wide.</source>
        <translation>
            <numerusform>此通道太窄，寬 %n 格的角色無法通過。</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor here borders on empty cells, with no wall between.</source>
        <translation>這裡的地板緊鄰空白，中間沒有牆。</translation>
    </message>
    <message>
        <source>The level has no start, so its jumps cannot be checked. Place a start.</source>
        <translation>關卡沒有起點，因此無法檢查跳躍。請放置起點。</translation>
    </message>
    <message>
        <source>The game is not proven to be playable: its moves, keys, doors and levers can be combined in too many ways to try them all.</source>
        <translation>未能證實遊戲可過關：動作、鑰匙、門和拉桿的組合太多，無法逐一嘗試。</translation>
    </message>
    <message>
        <source>%1 cannot be collected: it is one of several keys that lie behind each other&apos;s doors.</source>
        <translation>%1與其他鑰匙互相鎖在對方的門後。</translation>
    </message>
    <message>
        <source>The player never has the items or moves to get into this area.</source>
        <translation>玩家始終得不到進入此區域所需的道具或動作。</translation>
    </message>
    <message>
        <source>A player who falls out of the level here dies, although the level below shows ground. Give this level a floor, or open the top row of that one.</source>
        <translation>雖然下方關卡顯示為地面，但從這裡掉出底部會死亡。請為本關卡加上地面，或打通下方關卡的最上一列。</translation>
    </message>
    <message numerus="yes">
        <source>This deadly stretch is %n cell(s), and the jump gets over %1.</source>
        <translation>
            <numerusform>這段致命地帶長 %n 格，而跳躍只能越過 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ledge is %n cell(s) high, and the jump reaches %1.</source>
        <translation>
            <numerusform>這個高台高 %n 格，而跳躍只能達到 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes a jump of %n cell(s) to get up there, and the jump reaches %1.</source>
        <translation>
            <numerusform>上到那裡需要跳 %n 格高，而跳躍只能達到 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes a longer jump from here: %n cell(s) across.</source>
        <translation>
            <numerusform>從這裡需要跳得更遠：橫跨 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s), and the jump clears %1.</source>
        <translation>
            <numerusform>這個缺口寬 %n 格，而跳躍只能越過 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s) and ends %2 higher. At that height the jump clears %1.</source>
        <translation>
            <numerusform>這個缺口寬 %n 格，對面高出 %2 格。在該高度跳躍只能越過 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s) and ends %2 lower. At that height the jump clears %1.</source>
        <translation>
            <numerusform>這個缺口寬 %n 格，對面低 %2 格。在該高度跳躍只能越過 %1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of the layer &quot;%1&quot; have a collision shape or are marked solid, but do not block. The first is at %2,%3. To make them block, add them or their layer to what blocks.</source>
        <translation>
            <numerusform>圖層「%1」中有圖塊帶碰撞形狀或被標記為實心，但不會阻擋。若要讓它們阻擋，請將這些圖塊或其圖層加入阻擋設定。共 %n 格，第一格位於 %2,%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>The player never has the items or moves to get into this level.</source>
        <translation>玩家始終得不到進入此關卡所需的道具或動作。</translation>
    </message>
    <message>
        <source>That is not a gate. A gate is an entity that needs the item &quot;%1&quot;.</source>
        <translation>那不是閘門。閘門是需要道具「%1」的實體。</translation>
    </message>
    <message>
        <source>the custom data &quot;%1&quot; is taken, so the property of that name is in &quot;%2&quot;</source>
        <translation>自訂資料「%1」已被占用，因此同名屬性放在「%2」中</translation>
    </message>
    <message>
        <source>this is not an LDtk level: it has no layerInstances</source>
        <translation>這不是 LDtk 關卡：缺少 layerInstances</translation>
    </message>
    <message>
        <source>the checks ignore &quot;%1&quot;, which is not a side-view rule</source>
        <translation>檢查會忽略「%1」，它不是橫向視角的規則</translation>
    </message>
    <message numerus="yes">
        <source>line %1: the height is %2, but the map has %n row(s)</source>
        <translation>
            <numerusform>第 %1 行：高度為 %2，但地圖有 %n 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1: the width is %2, but the map has %n column(s)</source>
        <translation>
            <numerusform>第 %1 行：寬度為 %2，但地圖有 %n 欄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a text map has floor under each entity, so it leaves out %n that stand where nobody can walk, the first at %1,%2</source>
        <translation>
            <numerusform>文字地圖中每個實體下方都是地板，因此已略去位於無法行走之處的實體。共 %n 個，第一個位於 %1,%2</numerusform>
        </translation>
    </message>
    <message>
        <source>the legend gives &quot;%1&quot; the meaning &quot;%2&quot;, which is not a terrain or an entity type</source>
        <translation>圖例將「%1」定義為「%2」，但它不是地形或實體類型</translation>
    </message>
    <message>
        <source>in LÖVE, the collision will not fit the cells of this level. Its map loader STI makes an upright box of each collision tile, and ignores the offset of their layer</source>
        <translation>在 LÖVE 中，碰撞將與此關卡的格子不吻合。其地圖載入器 STI 會把碰撞圖塊變成正立的矩形，並忽略其圖層的位移</translation>
    </message>
    <message>
        <source>in LÖVE, the flipped tiles of the layer &quot;%1&quot; will be out of place. Its map loader STI can flip only tiles that exactly fill an orthogonal cell</source>
        <translation>在 LÖVE 中，圖層「%1」的翻轉圖塊將會錯位。其地圖載入器 STI 只能翻轉恰好填滿正交格子的圖塊</translation>
    </message>
    <message>
        <source>in LÖVE, the tiles of the layer &quot;%1&quot; will not be scaled to the grid</source>
        <translation>在 LÖVE 中，圖層「%1」的圖塊不會縮放到格線大小</translation>
    </message>
    <message>
        <source>in LÖVE, the smaller tiles of the layer &quot;%1&quot; will be drawn too high</source>
        <translation>在 LÖVE 中，圖層「%1」中較小的圖塊會畫得偏高</translation>
    </message>
    <message>
        <source>in LÖVE, the layer &quot;%1&quot; will be drawn without its blend mode</source>
        <translation>在 LÖVE 中，圖層「%1」的混合模式不會生效</translation>
    </message>
    <message>
        <source>in LÖVE, the repeated image of the layer &quot;%1&quot; will cover only a part of the level</source>
        <translation>在 LÖVE 中，圖層「%1」的重複圖片只會覆蓋關卡的一部分</translation>
    </message>
    <message>
        <source>in LÖVE, the layers above the tinted layer &quot;%1&quot; will lose their opacity</source>
        <translation>在 LÖVE 中，帶色調的圖層「%1」上方的圖層會遺失不透明度</translation>
    </message>
    <message>
        <source>LÖVE&apos;s map loader STI hides only whole layers, so hidden sprites are moved to the layer &quot;%1&quot;</source>
        <translation>LÖVE 的地圖載入器 STI 只能隱藏整個圖層，因此隱藏的精靈圖已移到圖層「%1」</translation>
    </message>
    <message>
        <source>in LÖVE, tiles that have images of their own will be too dark where they are translucent</source>
        <translation>在 LÖVE 中，有獨立圖片的圖塊在半透明處會偏暗</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of the terrain &quot;%2&quot; is called &quot;%3&quot; on the tiles of terrain data</source>
        <translation>地形「%2」的屬性「%1」在地形資料的圖塊上名為「%3」</translation>
    </message>
    <message>
        <source>this is an image, not a Tiled file</source>
        <translation>這是圖片，不是 Tiled 檔案</translation>
    </message>
    <message numerus="yes">
        <source>the data holds %n tile(s), but %1×%2 cells need %3</source>
        <translation>
            <numerusform>資料含 %n 個圖塊，但 %1×%2 格需要 %3 個</numerusform>
        </translation>
    </message>
    <message>
        <source>the file declares XML entities, which Tiled&apos;s files never do</source>
        <translation>Tiled 檔案不應宣告 XML 實體</translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s)</source>
        <translation>
            <numerusform>修復 %n 處</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rerolled selection(s)</source>
        <translation>
            <numerusform>重新產生的選取範圍 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) marked as intended</source>
        <translation>
            <numerusform>標記為刻意設計的問題 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tunnel(s) keep the paths through the selection open</source>
        <translation>
            <numerusform>穿過選取範圍的通路保持暢通。隧道：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a step and what it places</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not used while &quot;%1&quot; is set.</source>
        <translation>設定了「%1」時不使用此項。</translation>
    </message>
    <message>
        <source>Used only while &quot;%1&quot; is set.</source>
        <translation>僅在設定了「%1」時使用。</translation>
    </message>
    <message>
        <source>Used only while &quot;%1&quot; is &quot;%2&quot;.</source>
        <translation>僅在「%1」為「%2」時使用。</translation>
    </message>
    <message numerus="yes">
        <source>The room %1 has %n connection(s), but the character can use only %3 of the sockets of its prefab &quot;%2&quot;.</source>
        <translation>
            <numerusform>房間 %1 有 %n 個連接，但其預製物件「%2」中角色可通過的接口只有 %3 個。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 stands for &quot;%2&quot;, which has characters that the shell could run as code. Put your commands into a script file, and give it %1 as an argument.</source>
        <translation>%1 代表「%2」，其中有 shell 可能當作程式碼執行的字元。請把命令寫入指令碼檔案，再把 %1 作為引數傳給它。</translation>
    </message>
    <message>
        <source>%1 stands for &quot;%2&quot;, which the program would take for an option. Choose a name that does not begin with a hyphen.</source>
        <translation>%1 代表「%2」，程式會把它誤當作選項。請選擇不以連字號開頭的名稱。</translation>
    </message>
    <message>
        <source>The command starts one program, so &amp;&amp;, | and &gt; do not work in it. Put such commands into a script file, and enter that file as the command.</source>
        <translation>命令只啟動一個程式，因此 &amp;&amp;、| 和 &gt; 沒有作用。請把這類命令寫入指令碼檔案，再把該檔案填為命令。</translation>
    </message>
    <message>
        <source>The first word of the command is the program to start, and it cannot contain %1. Use that placeholder in an argument.</source>
        <translation>命令的第一個詞是要啟動的程式，其中不能含有 %1。請在引數中使用該預留位置。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be passed to a batch file safely, because it has a percent sign, a double quote or a line break.</source>
        <translation>「%1」含有百分比符號、雙引號或換行，批次檔不會把它當作純文字。</translation>
    </message>
    <message>
        <source>It is never placed. Raise its weight, its minimum or its maximum.</source>
        <translation>它永遠不會被放置。請提高其權重、最小值或最大值。</translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of platform.</source>
        <translation>
            <numerusform>新增 %n 格平台。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of ladder.</source>
        <translation>
            <numerusform>新增 %n 格梯子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of platform and ladder.</source>
        <translation>
            <numerusform>新增 %n 格平台和梯子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open a path of %n cell(s).</source>
        <translation>
            <numerusform>打通一條 %n 格的通路。</numerusform>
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
            <numerusform>砌 %n 格牆。</numerusform>
        </translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of %2 cannot have the value %3</source>
        <translation>%2 的屬性「%1」不能設為 %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, so the player cannot see that it kills. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1被畫成了「%2」，因此玩家看不出它會致命。共 %n 格，第一格位於 %3,%4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, so the player cannot see that it blocks. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1被畫成了「%2」，因此玩家看不出它會阻擋。共 %n 格，第一格位於 %3,%4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, although the player can pass through it. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1可以穿過，卻被畫成了「%2」。共 %n 格，第一格位於 %3,%4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, although it can be walked on. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1可以行走，卻被畫成了「%2」。共 %n 格，第一格位於 %3,%4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>The script has changed since this level was generated. Regenerate to run it again.</source>
        <translation>產生此關卡之後指令碼已變更。重新產生即可再次執行。</translation>
    </message>
    <message>
        <source>Nothing has been generated up to this point.</source>
        <translation>此時尚未產生任何內容。</translation>
    </message>
    <message>
        <source>The level now uses the rules of %1, with these warnings:</source>
        <translation>關卡已採用 %1 的規則，但有以下警告：</translation>
    </message>
    <message numerus="yes">
        <source>%1. %2 of %3 (%n tile(s))</source>
        <translation>
            <numerusform>%1. %3 的 %2（圖塊：%n）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n tile(s) into terrain. Left as tiles: %1. Newly drawn: %2.</source>
        <translation>
            <numerusform>轉為地形的圖塊：%n。仍為圖塊：%1。重新繪製：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 masks are missing.</source>
        <translation>
            <numerusform>缺少的遮罩：%n/%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Bold terrains are used in this level.</source>
        <translation>粗體的地形是此關卡用到的。</translation>
    </message>
    <message numerus="yes">
        <source>One tile for each cell, from %n variant(s).</source>
        <translation>
            <numerusform>每格一個圖塊。變體：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Autotiled, but %n mask(s) have no tile.</source>
        <translation>
            <numerusform>自動圖塊。缺少的遮罩：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>影格數：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) picked. A change applies to them all.</source>
        <translation>
            <numerusform>已選圖塊：%n。變更會套用至所有這些圖塊。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transition(s) are missing. Click one to see it.</source>
        <translation>
            <numerusform>此集缺少的過渡：%n。點擊可檢視。</numerusform>
        </translation>
    </message>
    <message>
        <source>The program to start after the export, and its arguments. Put double quotes around a path with spaces; a placeholder such as {file} needs none. The program starts in the project&apos;s folder.</source>
        <translation>程式及其引數。含空格的項目要加雙引號；預留位置不需要。命令在專案資料夾中執行，不經過 shell。</translation>
    </message>
    <message>
        <source>File › Export uses these settings from now on. Export and run also starts the command, such as your game, after it fills in any of these placeholders: %1.</source>
        <translation>此後「檔案 › 匯出」會沿用這些設定。「匯出並執行」還會啟動命令（例如你的遊戲），並先填入這些預留位置：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n gate(s) wired. Change…</source>
        <translation>
            <numerusform>已接線：%n。變更…</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift even rows or columns</source>
        <translation>錯開偶數欄列</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) selected. A change applies to them all.</source>
        <translation>
            <numerusform>已選取 %n 個物件。變更會套用至所有這些物件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Default properties</source>
        <translation>預設屬性</translation>
    </message>
    <message>
        <source>Every level has these properties. Set one level&apos;s values in the Inspector.</source>
        <translation>每個關卡都有這些屬性。請在檢閱器中設定各關卡的值。</translation>
    </message>
    <message numerus="yes">
        <source>Region %1: %n cell(s)</source>
        <translation>
            <numerusform>區域 %1，格數：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n smaller region(s)</source>
        <translation>
            <numerusform>更小的區域：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) would split their region if blocked</source>
        <translation>
            <numerusform>堵住後會分割區域的格子：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) with only one way out</source>
        <translation>
            <numerusform>只有一條出路的格子：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n 個房間</numerusform>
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
            <numerusform>封閉的格子：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of platform or ladder added</source>
        <translation>
            <numerusform>已新增平台或梯子：%n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entities moved, added or removed</source>
        <translation>
            <numerusform>移動、新增或移除的實體：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) change only on hidden or collision layers, and need their art redrawn.</source>
        <translation>
            <numerusform>只在隱藏圖層或碰撞圖層上改變、需要重繪美術的格子：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not fixed.</source>
        <translation>
            <numerusform>其他未修復的問題：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>修復：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use this movement in all %n level(s)</source>
        <translation>
            <numerusform>對全部 %n 個關卡使用此移動規則</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) follow from this…</source>
        <translation>
            <numerusform>由此引起的問題還有 %n 個…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more, not listed</source>
        <translation>
            <numerusform>另有 %n 項未列出</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) were marked as intended under another seed or other steps. The marks return with those.</source>
        <translation>
            <numerusform>已擱置的「刻意設計」標記：%n。換回標記時所用的種子和步驟，即可找回對應的標記。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) through the whole world</source>
        <translation>
            <numerusform>走完整個世界的步數：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>步數：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), at a cost of %1</source>
        <translation>
            <numerusform>步數：%n，成本：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to land</source>
        <translation>
            <numerusform>落點：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest route has %n step(s)</source>
        <translation>
            <numerusform>最少步數：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s to the exit</source>
        <translation>到達出口用時：%1 秒</translation>
    </message>
    <message numerus="yes">
        <source>%n death(s)</source>
        <translation>
            <numerusform>死亡次數：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>The way is the chain of rooms from the start to the exit. Side rooms branch off it.</source>
        <translation>主路從起點房間通往出口房間。支線房間位於主路旁。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n socket(s) at doors and gaps. Click the outline to add more.</source>
        <translation>
            <numerusform>在門和缺口處找到的接口：%n。點擊輪廓可新增更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n built-in prefab(s).</source>
        <translation>
            <numerusform>已還原的內建預製物件：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is used for %n room(s).</source>
        <translation>
            <numerusform>由「%1」構成的房間：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)
Edit…</source>
        <translation>
            <numerusform>房間：%n
編輯…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) selected</source>
        <translation>
            <numerusform>已選取房間：%n</numerusform>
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
            <numerusform>已選取連接：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>This level has no recipe. Add a step to generate under your paint and around your locks. A step covers an imported map until you remove it. With cells selected, it changes only those.</source>
        <translation>此關卡沒有配方。步驟會在手繪之下、鎖定內容周圍產生。它會蓋住來自其他檔案的內容，直到移除該步驟。若已選取格子，則只會變更這些格子。</translation>
    </message>
    <message>
        <source>Each level can then switch this group on or off in the list.</source>
        <translation>啟用後，每個關卡都可在清單中個別勾選此群組。</translation>
    </message>
    <message>
        <source>The group applies to the levels whose biome property has one of these values.</source>
        <translation>此群組適用於生態域屬性為這些值之一的關卡。</translation>
    </message>
    <message>
        <source>Biome property</source>
        <translation>生態域屬性</translation>
    </message>
    <message>
        <source>A property of the levels that switches this layer&apos;s groups on and off</source>
        <translation>關卡的一個屬性，用於開關此圖層的各群組</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>符合：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) fail</source>
        <translation>
            <numerusform>其他未通過檢查的關卡：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>節點數：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Group of properties</source>
        <translation>屬性群組</translation>
    </message>
    <message>
        <source>Add property…</source>
        <translation>新增屬性…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n error(s))</source>
        <translation>
            <numerusform>%1（錯誤：%n）</numerusform>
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
        <translation>走法太多，無法找出最短的。</translation>
    </message>
    <message numerus="yes">
        <source>You and another program have both changed %n cell(s), object(s) or value(s). Your changes are kept.</source>
        <translation>
            <numerusform>雙方變更了相同的內容，已保留你的變更。衝突的格子、物件和值：%n。</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>檔案是空的</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON 不支援註解</translation>
    </message>
    <message>
        <source>a comma must not come before a closing bracket</source>
        <translation>右括號前不能有逗號</translation>
    </message>
    <message>
        <source>rules place more tiles in layers with another grid than the limit of %1</source>
        <translation>規則在格線不同的圖層中放置的圖塊超過上限 %1</translation>
    </message>
    <message>
        <source>there are more levels than the limit of %1</source>
        <translation>關卡數超過上限 %1</translation>
    </message>
    <message>
        <source>with its level files, the project is larger than the limit of %1 MiB</source>
        <translation>專案連同其關卡檔案超過 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>there are more classes and enums than the limit of %1</source>
        <translation>類別和列舉的數量超過上限 %1</translation>
    </message>
    <message>
        <source>the class has more members than the limit of %1</source>
        <translation>類別的成員數超過上限 %1</translation>
    </message>
    <message>
        <source>it takes too many steps to compare with the name %1</source>
        <translation>與名稱 %1 比對所需的步數過多</translation>
    </message>
    <message>
        <source>the world has more patterns than the limit of %1</source>
        <translation>世界的比對模式數超過上限 %1</translation>
    </message>
    <message>
        <source>a graph can name its rooms and connections at most %1 times</source>
        <translation>房間圖中提及房間和連接的次數最多為 %1 次</translation>
    </message>
    <message>
        <source>a room or a connection can have at most %1 attributes</source>
        <translation>一個房間或連接最多只能有 %1 個屬性</translation>
    </message>
    <message>
        <source>the attributes of all rooms and connections can have at most %1 characters</source>
        <translation>所有房間和連接的屬性合計最多 %1 個字元</translation>
    </message>
    <message>
        <source>outside strings and comments, Lua takes only ASCII characters and plain spaces</source>
        <translation>在字串和註解之外，Lua 只接受 ASCII 字元和一般空格</translation>
    </message>
    <message>
        <source>Choose a file in your Godot project. Godot needs no add-on, and later exports keep what you add to the scene.</source>
        <translation>請選擇 Godot 專案中的檔案。Godot 不需要外掛程式，之後匯出時也會保留你加入場景的內容。</translation>
    </message>
    <message>
        <source>Godot needs the add-on YATI for a Tiled map. The format &quot;Godot scene&quot; needs none.</source>
        <translation>Godot 需要 YATI 外掛程式才能讀取 Tiled 地圖。「Godot 場景」格式則不需要。</translation>
    </message>
    <message>
        <source>More tiles, stacked on &quot;%1&quot;</source>
        <translation>疊在「%1」上的更多圖塊</translation>
    </message>
    <message>
        <source>The sky or the back wall</source>
        <translation>天空或背景牆</translation>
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
        <translation>地面上的東西</translation>
    </message>
    <message>
        <source>The shadows of walls</source>
        <translation>牆的陰影</translation>
    </message>
    <message>
        <source>The picture of the walls</source>
        <translation>牆的圖片</translation>
    </message>
    <message>
        <source>Decoration on top</source>
        <translation>頂層裝飾</translation>
    </message>
    <message>
        <source>Hidden: the terrain of each cell</source>
        <translation>隱藏：每格的地形</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜尋結果</translation>
    </message>
    <message>
        <source>&amp;Fix the chosen or first problem</source>
        <translation>修復所選或第一個問題(&amp;F)</translation>
    </message>
    <message>
        <source>Jump and goal…</source>
        <translation>跳躍和目標…</translation>
    </message>
    <message>
        <source>Movement and goal…</source>
        <translation>移動和目標…</translation>
    </message>
    <message>
        <source>Hide the first steps</source>
        <translation>隱藏入門指引</translation>
    </message>
    <message>
        <source>&amp;First steps</source>
        <translation>入門指引(&amp;F)</translation>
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
        <translation>沉沒的神殿</translation>
    </message>
    <message>
        <source>A dungeon around a hand-made room.</source>
        <translation>圍繞手繪房間產生的地下城。</translation>
    </message>
    <message>
        <source>The shrine with the moat was painted by hand, and locked.</source>
        <translation>有護城河的神殿是手繪的，並已鎖定。</translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation>瞭望塔</translation>
    </message>
    <message>
        <source>A platformer with proven jumps.</source>
        <translation>跳躍經過驗證的平台跳躍關卡。</translation>
    </message>
    <message>
        <source>The tower with the ladder was painted by hand, and locked.</source>
        <translation>有梯子的塔是手繪的，並已鎖定。</translation>
    </message>
    <message>
        <source>Smugglers&apos; isle</source>
        <translation>走私者之島</translation>
    </message>
    <message>
        <source>A world of three linked levels.</source>
        <translation>由三個相連關卡組成的世界。</translation>
    </message>
    <message>
        <source>The pier on the island was painted by hand, and locked.</source>
        <translation>島上的碼頭是手繪的，並已鎖定。</translation>
    </message>
    <message>
        <source>Hedge garden</source>
        <translation>樹籬花園</translation>
    </message>
    <message>
        <source>A Tiled map with its own tileset.</source>
        <translation>自帶圖塊集的 Tiled 地圖。</translation>
    </message>
    <message>
        <source>The pond and the path were drawn by hand. The hedges are generated in the map&apos;s own tiles.</source>
        <translation>池塘和小路是手繪的。樹籬是用地圖自帶的圖塊產生的。</translation>
    </message>
    <message>
        <source>Export for Godot, Tiled or another engine. After the first time, Export repeats it with no questions.</source>
        <translation>匯出到 Godot、Tiled 或其他引擎。第一次之後，「匯出」會直接重複，不再詢問。</translation>
    </message>
    <message>
        <source>The dotted route is proven with the character&apos;s jump. Enter the jump of your game, and the verdict follows.</source>
        <translation>虛線路線已依角色的跳躍驗證。輸入你遊戲中的跳躍，結論會隨之更新。</translation>
    </message>
    <message>
        <source>Set the jump…</source>
        <translation>設定跳躍…</translation>
    </message>
    <message>
        <source>The dotted line is the proven route to the exit. Paint a wall across it: Problems says at once what is cut off, and offers a fix.</source>
        <translation>虛線是已驗證的通往出口的路線。畫一道牆擋住它：「問題」面板會立即指出哪裡不相通，並提供修復。</translation>
    </message>
    <message>
        <source>The world view shows all levels. To link two, drag there from the dot of an exit to a dot in the other level.</source>
        <translation>世界檢視會顯示所有關卡。若要連結兩個關卡，請在那裡從出口的圓點拖曳到另一關卡的圓點。</translation>
    </message>
    <message>
        <source>World view</source>
        <translation>世界檢視</translation>
    </message>
    <message>
        <source>Linked levels are checked as one game, with their keys and doors. You can walk from one into the next.</source>
        <translation>相連的關卡連同鑰匙和門會作為一個遊戲來檢查。你可以從一關走進下一關。</translation>
    </message>
    <message>
        <source>Paint with the Tiles panel, or with the map&apos;s terrains in the Palette. Save changes only what you edited in the file.</source>
        <translation>用「圖塊」面板或調色盤中地圖自帶的地形來繪製。儲存時只變更檔案中你編輯過的部分。</translation>
    </message>
    <message>
        <source>Say which layers or tiles block, and Problems tells whether the map can be played.</source>
        <translation>指定哪些圖層或圖塊會阻擋，「問題」面板就會告訴你地圖能否過關。</translation>
    </message>
    <message>
        <source>To generate a part of the map in its own tiles, select cells and add a step in the Generator panel.</source>
        <translation>若要用地圖自帶的圖塊產生一部分地圖，請選取格子，再在「產生器」面板中新增步驟。</translation>
    </message>
    <message>
        <source>Show the Generator</source>
        <translation>顯示產生器</translation>
    </message>
    <message>
        <source>Choose something in the Palette, and drag on the level to paint it.</source>
        <translation>在調色盤中選擇一項，然後在關卡上拖曳來繪製。</translation>
    </message>
    <message>
        <source>A new seed makes another level. What you have painted stays.</source>
        <translation>新種子會產生另一個關卡。你畫的內容會保留。</translation>
    </message>
    <message>
        <source>Try a new seed</source>
        <translation>試試新種子</translation>
    </message>
    <message>
        <source>To draw the level in your own art, choose a sheet of tiles or a Tiled tileset.</source>
        <translation>若要用自己的美術繪製關卡，請選擇圖集或 Tiled 圖塊集。</translation>
    </message>
    <message>
        <source>Use my own art…</source>
        <translation>使用我的美術…</translation>
    </message>
    <message>
        <source>%1 Hand work survives Regenerate and every new seed.</source>
        <translation>%1重新產生或換任何種子，手動編輯都會保留。</translation>
    </message>
    <message>
        <source>The verdict is for the whole game. The world view shows its levels and their links.</source>
        <translation>結論針對整個遊戲。世界檢視會顯示其關卡和連結。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近開啟</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>試用範例</translation>
    </message>
    <message>
        <source>These levels are not one game yet. Drag from the dot of an exit to a dot in another level, or push two levels together.</source>
        <translation>這些關卡還不是一個遊戲。請從出口的圓點拖曳到另一關卡的圓點，或把兩個關卡靠在一起。</translation>
    </message>
    <message>
        <source>Double-click beside the level to add another, and then link the two.</source>
        <translation>在關卡旁邊按兩下以新增另一個關卡，然後連結兩者。</translation>
    </message>
    <message>
        <source>Every tile with these terrains</source>
        <translation>帶有這些地形的所有圖塊</translation>
    </message>
    <message>
        <source>Only the export settings are new. If you do not save them, the next export asks for them again.</source>
        <translation>只有匯出設定是新的。如果不儲存，下次匯出時會再次詢問。</translation>
    </message>
    <message>
        <source>it has several levels, and a map&apos;s data file has one</source>
        <translation>它有多個關卡，而地圖的資料檔只能有一個</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已編輯）</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>已取消。沒有任何變更。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>無法讀取 %1：%2。</translation>
    </message>
    <message>
        <source>Placeholders show for missing art. Nothing is lost.</source>
        <translation>缺少的美術以替代圖顯示。內容不會遺失。</translation>
    </message>
    <message>
        <source>Pixels of this colour are not drawn. Right-click the sheet to pick it.</source>
        <translation>此顏色的像素不會繪製。在圖集上按右鍵可擷取顏色。</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Right-click the sheet to pick it.</source>
        <translation>在圖集上按右鍵可擷取顏色。</translation>
    </message>
    <message>
        <source>The tiles for %1 are blank, so it would be invisible. Choose others.</source>
        <translation>%1的圖塊是空白的，因此將看不見。請選擇其他圖塊。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) for %1 are blank, so it will have holes.</source>
        <translation>
            <numerusform>%1有 %n 個圖塊是空白的，因此會出現空洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Misleading art</source>
        <translation>會誤導的美術</translation>
    </message>
    <message>
        <source>The number says how often the level needs the tile.</source>
        <translation>數字表示關卡需要該圖塊的次數。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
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
        <translation>新實體類型</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 個關卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a text editor…</source>
        <translation>選擇文字編輯器…</translation>
    </message>
    <message>
        <source>No text editor could open %1.</source>
        <translation>沒有文字編輯器能開啟 %1。</translation>
    </message>
    <message>
        <source>If no text editor has opened, choose one, or open %1 yourself.</source>
        <translation>如果沒有開啟文字編輯器，請選擇一個，或自行開啟 %1。</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多個值</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>開啟 %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>A player who comes here without %1 can never reach the exit.</source>
        <translation>玩家沒帶%1來到這裡，就再也到不了出口。</translation>
    </message>
    <message>
        <source>%1: a preset has no such key</source>
        <translation>%1：預設集中沒有這個鍵</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; get no passage, because it would lead around a locked door. To join them anyway, paint an opening at their border.</source>
        <translation>「%1」和「%2」之間不會打通通道，因為它會繞過上鎖的門。若仍要連通，請在它們的邊界上繪製一個開口。</translation>
    </message>
    <message>
        <source>The old place of what you moved is filled</source>
        <translation>填上所移動區域的原位置</translation>
    </message>
    <message>
        <source>The old place of an area that you moved is filled with the terrain around it. Remove this to get back what was there. Another seed generates that place anew.</source>
        <translation>你移動的區域，其原位置已用周圍的地形填上。移除此項即可找回原有內容。其他種子會重新產生該位置。</translation>
    </message>
    <message>
        <source>Move from %1</source>
        <translation>移出 %1</translation>
    </message>
    <message numerus="yes">
        <source>Your edits blocked a way, so %n cell(s) at %1,%2 were changed. If you meant to block it, undo, and mark the problem as intended.</source>
        <translation>
            <numerusform>你的編輯擋住了一條路，因此變更了 %1,%2 處的 %n 個格子。如果你本意如此，請復原，並將該問題標記為刻意設計。</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile layer has any tiles</source>
        <translation>圖塊圖層中沒有任何圖塊</translation>
    </message>
</context>
<context>
    <name>mapwright::BspGenerator</name>
    <message>
        <source>Tunnels lead around fixed cells and to their doors</source>
        <translation>隧道繞過固定的內容，並通到它的門</translation>
    </message>
    <message>
        <source>No room fits. Try smaller rooms or a larger area.</source>
        <translation>放不下任何房間。請縮小房間或擴大範圍。</translation>
    </message>
    <message>
        <source>The whole map is one part</source>
        <translation>整張地圖是一個分區</translation>
    </message>
    <message>
        <source>Parts too large for one room are divided, which makes %1</source>
        <translation>分割對一個房間來說過大的分區，得到 %1 個</translation>
    </message>
    <message>
        <source>A corridor joins the halves of each division at depth %1</source>
        <translation>走廊連接第 %1 層每次分割的兩半</translation>
    </message>
    <message>
        <source>Doors, pillars, pools and the start are put in</source>
        <translation>放入門、柱子、水池和起點</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>空間分割</translation>
    </message>
    <message>
        <source>Halls and corridors that fill the map, from dividing it again and again.</source>
        <translation>反覆分割地圖，得到布滿地圖的廳室和走廊。</translation>
    </message>
    <message>
        <source>Minimum room size</source>
        <translation>最小房間</translation>
    </message>
    <message>
        <source>The minimum length of a room&apos;s side, in floor cells. Wide corridors raise it to twice their width plus 2.</source>
        <translation>房間每邊地板的最少格數。走廊較寬時，會提高到其寬度的兩倍加 2。</translation>
    </message>
    <message>
        <source>Maximum room size</source>
        <translation>最大房間</translation>
    </message>
    <message>
        <source>The maximum length of a room&apos;s side, in floor cells. Larger parts of the map are divided.</source>
        <translation>房間每邊地板的最多格數。更大的分區會被分割。</translation>
    </message>
    <message>
        <source>Fullness</source>
        <translation>填滿度</translation>
    </message>
    <message>
        <source>The minimum percentage of its part&apos;s width and height that a room fills. Lower values give longer corridors.</source>
        <translation>房間至少占所在分區寬高的多少。越小走廊越長。</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>走廊寬度</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>環路</translation>
    </message>
    <message>
        <source>The percentage of neighbouring rooms that get a corridor although they are joined already.</source>
        <translation>已相通的相鄰房間中再加一條走廊的比例。</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>門</translation>
    </message>
    <message>
        <source>The chance of a door where a corridor meets a room.</source>
        <translation>走廊與房間相接處有門的機率。</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>The chance that a large room has rows of pillars.</source>
        <translation>大房間有柱廊的機率。</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>水池</translation>
    </message>
    <message>
        <source>The chance that a large room without pillars has a pool.</source>
        <translation>沒有柱子的大房間有水池的機率。</translation>
    </message>
    <message>
        <source>Cut corners</source>
        <translation>允許切角</translation>
    </message>
    <message>
        <source>The chance that a room without pillars has its corners filled in.</source>
        <translation>沒有柱子的房間四角被填上的機率。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>The terrain of walls and pillars.</source>
        <translation>牆壁和柱子的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain of rooms and corridors.</source>
        <translation>房間和走廊的地形。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>The terrain of doors.</source>
        <translation>門的地形。</translation>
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
        <translation>以格為單位，不會小於角色寬度。只有一格寬的走廊才有門。</translation>
    </message>
    <message numerus="yes">
        <source>The parts that have space get %n room(s)</source>
        <translation>
            <numerusform>每個放得下的分區各得一個房間：共 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loops join %1 of %n other pair(s) of neighbours</source>
        <translation>
            <numerusform>環路：其餘 %n 對相鄰房間中連接了 %1 對</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::CaveGenerator</name>
    <message>
        <source>The cave has no floor to put the start on. Try fewer walls or a larger level.</source>
        <translation>洞穴中沒有可放置起點的地板。請試著減少牆壁或加大關卡。</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Winding caverns, smoothed out of random noise.</source>
        <translation>由隨機雜訊平滑而成的蜿蜒洞穴。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>牆壁比例</translation>
    </message>
    <message>
        <source>The chance that a cell starts as wall. More gives tighter caves.</source>
        <translation>格子一開始是牆壁的機率。越高，洞穴越狹窄。</translation>
    </message>
    <message>
        <source>Opening passes</source>
        <translation>開鑿次數</translation>
    </message>
    <message>
        <source>Passes that smooth the walls and also break up wide halls.</source>
        <translation>既平滑牆壁、又分隔寬闊大廳的處理次數。</translation>
    </message>
    <message>
        <source>Smoothing passes</source>
        <translation>平滑次數</translation>
    </message>
    <message>
        <source>Final passes that only smooth the walls.</source>
        <translation>最後只平滑牆壁的處理次數。</translation>
    </message>
    <message>
        <source>Wall stays at</source>
        <translation>留牆門檻</translation>
    </message>
    <message>
        <source>A wall stays if at least this many of its 8 neighbours are walls.</source>
        <translation>周圍 8 格中的牆壁不少於此數時，牆壁會保留。</translation>
    </message>
    <message>
        <source>Wall grows at</source>
        <translation>成牆門檻</translation>
    </message>
    <message>
        <source>Floor becomes wall if at least this many of its 8 neighbours are walls.</source>
        <translation>周圍 8 格中的牆壁不少於此數時，地板會變成牆壁。</translation>
    </message>
    <message>
        <source>Hall splits at</source>
        <translation>分隔門檻</translation>
    </message>
    <message>
        <source>In an opening pass, floor also becomes wall if at most this many cells of its 5×5 block are walls.</source>
        <translation>開鑿時，若所在 5×5 範圍內的牆壁不多於此數，地板也會變成牆壁。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>The terrain of the walls.</source>
        <translation>牆壁所用的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain between the walls.</source>
        <translation>牆壁之間的地形。</translation>
    </message>
    <message>
        <source>Noise: each cell is wall with a chance of %1%</source>
        <translation>雜訊：每個格子有 %1% 的機率成為牆壁</translation>
    </message>
    <message>
        <source>Opening pass %1 of %2: walls clump, and wide halls are broken up</source>
        <translation>開鑿 %1/%2：牆壁聚攏，寬闊的大廳被分隔</translation>
    </message>
    <message>
        <source>Smoothing pass %1 of %2: single walls disappear, and small gaps fill in</source>
        <translation>平滑 %1/%2：零散的牆壁消失，凹角被填平</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Whether the cave holds a start. One that is entered from another level needs none.</source>
        <translation>洞穴中是否有起點。從其他關卡進入的洞穴不需要起點。</translation>
    </message>
</context>
<context>
    <name>mapwright::ClimbableGenerator</name>
    <message>
        <source>Platforms and ladders lead to the entities and ledges</source>
        <translation>平台和梯子通往各實體和高台</translation>
    </message>
    <message>
        <source>Every pit has a way out</source>
        <translation>每個坑都有出路</translation>
    </message>
    <message>
        <source>Make climbable</source>
        <translation>使其可攀登</translation>
    </message>
    <message>
        <source>Makes any shape a platformer level: puts entities on the ground, and adds platforms and ladders that fit the jump.</source>
        <translation>把任意形狀變成平台跳躍關卡：將實體放到地面上，並新增與跳躍能力相稱的平台和梯子。</translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>The percentage of the level in which climbs are ladders. In the rest they are platforms.</source>
        <translation>關卡中用梯子向上的區域所占的百分比。其餘區域使用平台。</translation>
    </message>
    <message>
        <source>Platform width</source>
        <translation>平台寬度</translation>
    </message>
    <message>
        <source>How many cells wide a platform is. One that nearly meets a wall grows to it.</source>
        <translation>平台寬多少格。快碰到牆的平台會延伸到牆邊。</translation>
    </message>
    <message>
        <source>Shortest ledge</source>
        <translation>最短高台</translation>
    </message>
    <message>
        <source>Ground of at least this many cells in a row gets a way to it, even if nothing stands there.</source>
        <translation>連續至少這麼多格的地面都會有路可達，即使上面什麼也沒有。</translation>
    </message>
    <message>
        <source>Smallest cavern</source>
        <translation>最小洞室</translation>
    </message>
    <message>
        <source>A closed space of at least this many cells gets a tunnel to the rest. A smaller one is filled in, unless it holds an entity, paint or a lock.</source>
        <translation>至少有這麼多格的封閉空間會有隧道通往其餘部分。更小的會被填平，除非其中有實體、手繪或鎖定。</translation>
    </message>
    <message>
        <source>Start and exit</source>
        <translation>起點和出口</translation>
    </message>
    <message>
        <source>Adds a start and an exit, far apart, if the level lacks them.</source>
        <translation>如果關卡缺少起點和出口，就在相距較遠的位置新增。</translation>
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
        <translation>無</translation>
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
        <translation>需要橫向視角的關卡</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; is not a platform in side view</source>
        <translation>地形「%1」在橫向視角下不是平台</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; is not a ladder in side view</source>
        <translation>地形「%1」在橫向視角下不是梯子</translation>
    </message>
    <message>
        <source>The caverns are joined</source>
        <translation>各洞室已相通</translation>
    </message>
    <message>
        <source>The entities stand on the ground</source>
        <translation>實體立於地面</translation>
    </message>
    <message>
        <source>There is no free ground for &quot;%1&quot; to stand on.</source>
        <translation>沒有可供「%1」放置的空地。</translation>
    </message>
    <message>
        <source>Remove what floats</source>
        <translation>移除懸空物</translation>
    </message>
    <message>
        <source>Removes water that nothing holds, and grass, roads, trees and props with nothing under them.</source>
        <translation>移除無處盛放的水，以及下方沒有支撐的草地、道路、樹木和景物。</translation>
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
        <translation>不穿過手繪或鎖定內容、不超出步驟範圍，隧道就無法到達此區域。請在它周圍留出空隙。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>連通</translation>
    </message>
    <message>
        <source>Joins all regions with tunnels and bridges, around paint and locks.</source>
        <translation>用隧道和橋連接所有區域，並繞開手繪和鎖定內容。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>環路</translation>
    </message>
    <message>
        <source>The percentage of the tunnels between neighbouring regions that are dug although they are not needed.</source>
        <translation>相鄰區域間並非必要卻仍會挖掘的隧道比例。</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>蜿蜒度</translation>
    </message>
    <message>
        <source>How much tunnels curve. At 0 they are straight corridors.</source>
        <translation>隧道的蜿蜒程度。為 0 時是筆直的走廊。</translation>
    </message>
    <message>
        <source>Minimum region size</source>
        <translation>最小區域</translation>
    </message>
    <message>
        <source>Regions of fewer cells are filled in, unless they hold an entity, paint or a lock.</source>
        <translation>格數更少的區域會被填平，除非其中有實體、手繪或鎖定內容。</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>The terrain of tunnels. With none, each continues the ground that it starts from.</source>
        <translation>隧道的地形。不指定時，各自沿用出發處的地面。</translation>
    </message>
    <message>
        <source>The ground beside it</source>
        <translation>旁邊的地面</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>A feature that is laid over its own ground, such as water, in place of digging.</source>
        <translation>鋪在其所在地面（如水）之上以代替挖掘的地物。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>The terrain that lines tunnels and floor beside empty cells.</source>
        <translation>砌在緊鄰空白格子的隧道和地板旁的地形。</translation>
    </message>
    <message>
        <source>the terrain of its tunnels cannot be walked on</source>
        <translation>其隧道的地形不可行走</translation>
    </message>
    <message>
        <source>How many cells wide tunnels and bridges are. They are never narrower than the character.</source>
        <translation>隧道和橋寬多少格。不會比角色窄。</translation>
    </message>
    <message numerus="yes">
        <source>The character fits into %n region(s)</source>
        <translation>
            <numerusform>容得下角色的區域：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level has %n walkable region(s)</source>
        <translation>
            <numerusform>可行走區域：%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled %n pocket(s) of fewer than %1 cells</source>
        <translation>
            <numerusform>已填平的不足 %1 格的孤立區：%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::EndpointsGenerator</name>
    <message>
        <source>The start and the exit stay in place</source>
        <translation>起點和出口保持原位</translation>
    </message>
    <message>
        <source>The start goes to a far end</source>
        <translation>起點放到遠端</translation>
    </message>
    <message>
        <source>There is no free cell within reach for &quot;%1&quot; to stand on.</source>
        <translation>可到達的範圍內沒有可供「%1」放置的空格。</translation>
    </message>
    <message>
        <source>Start and exit</source>
        <translation>起點和出口</translation>
    </message>
    <message>
        <source>Puts the start and the exit a long walk apart, and keeps any placed by hand.</source>
        <translation>讓起點和出口相距較遠，並保留手動放置的。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>The minimum distance to each end, as a percentage of the longest walk. Lower values give more random places.</source>
        <translation>兩端的距離至少為最長路程的這個比例。越小越隨機。</translation>
    </message>
    <message>
        <source>Keep the start</source>
        <translation>保留起點</translation>
    </message>
    <message>
        <source>Leaves the start where an earlier step put it.</source>
        <translation>讓起點留在先前步驟放置的位置。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Any bare ground</source>
        <translation>任何空地</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>The entity type of the start.</source>
        <translation>起點的實體類型。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>The entity type of the exit.</source>
        <translation>出口的實體類型。</translation>
    </message>
    <message>
        <source>The terrain that both stand on if they can. With none, any walkable ground with nothing on it is used.</source>
        <translation>兩者優先位於的地形。不指定時，任何空著的可行走地面皆可。</translation>
    </message>
    <message numerus="yes">
        <source>The exit is %n step(s) from the start</source>
        <translation>
            <numerusform>出口距起點 %n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::GraphGenerator</name>
    <message>
        <source>the room &quot;%1&quot; is too small for all that it holds</source>
        <translation>房間「%1」太小，放不下其中的所有東西</translation>
    </message>
    <message>
        <source>The room &quot;%1&quot; is locked, so &quot;%2&quot; cannot be added to it.</source>
        <translation>房間「%1」已鎖定，因此無法在其中新增「%2」。</translation>
    </message>
    <message>
        <source>Dungeon from a graph</source>
        <translation>房間圖地下城</translation>
    </message>
    <message>
        <source>Rooms, loops, keys and locks, joined exactly as in a graph that you draw or that it invents.</source>
        <translation>房間、環路、鑰匙和鎖，完全依照你繪製或自動構思的房間圖連接。</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>房間圖</translation>
    </message>
    <message>
        <source>The rooms and their connections. Without a graph, each seed invents one.</source>
        <translation>房間及其連接。若沒有房間圖，每個種子會自動構思一個。</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間數</translation>
    </message>
    <message>
        <source>How many rooms an invented graph has.</source>
        <translation>自動構思的房間圖有多少個房間。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>環路</translation>
    </message>
    <message>
        <source>In an invented graph, the chance of a further connection between neighbouring rooms.</source>
        <translation>在自動構思的房間圖中，相鄰房間之間多一條連接的機率。</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>捷徑</translation>
    </message>
    <message>
        <source>The most one-way connections that lead back towards the start of an invented graph.</source>
        <translation>在自動構思的房間圖中，通回起點方向的單向連接最多有幾條。</translation>
    </message>
    <message>
        <source>Coloured keys</source>
        <translation>彩色鑰匙</translation>
    </message>
    <message>
        <source>How many doors of an invented graph need a key of their own.</source>
        <translation>自動構思的房間圖中有多少扇門需要專屬的鑰匙。</translation>
    </message>
    <message>
        <source>Small keys</source>
        <translation>小鑰匙</translation>
    </message>
    <message>
        <source>How many doors of an invented graph use up a small key.</source>
        <translation>自動構思的房間圖中有多少扇門會消耗一把小鑰匙。</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉桿</translation>
    </message>
    <message>
        <source>How many gates of an invented graph are opened by a lever.</source>
        <translation>自動構思的房間圖中有多少道閘門由拉桿打開。</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>The chance that two rooms are joined by a corridor where a door would do.</source>
        <translation>兩個房間本可用門相連，卻改用走廊的機率。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>頭目</translation>
    </message>
    <message>
        <source>The entity in the last room of an invented graph.</source>
        <translation>自動構思的房間圖中，最後一個房間裡的實體。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Whether the first room holds the start.</source>
        <translation>第一個房間中是否有起點。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Whether the last room holds an exit.</source>
        <translation>最後一個房間中是否有出口。</translation>
    </message>
    <message>
        <source>First stairs</source>
        <translation>首間樓梯</translation>
    </message>
    <message>
        <source>If set, the first room gets stairs with this name, for a link to another level.</source>
        <translation>若有設定，第一個房間會有以此命名的樓梯，用來連結到其他關卡。</translation>
    </message>
    <message>
        <source>Last stairs</source>
        <translation>末間樓梯</translation>
    </message>
    <message>
        <source>If set, the last room gets stairs with this name.</source>
        <translation>若有設定，最後一個房間會有以此命名的樓梯。</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Items from another level that the player needs to get past the first room.</source>
        <translation>玩家通過第一個房間所需、來自其他關卡的道具。</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>獎勵</translation>
    </message>
    <message>
        <source>Items that lie in the last room.</source>
        <translation>放在最後一個房間裡的道具。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>The terrain of the walls of rooms and corridors.</source>
        <translation>房間和走廊牆壁的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain of the floors of rooms and corridors.</source>
        <translation>房間和走廊地板的地形。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>The terrain of doors. Choose the floor for open arches.</source>
        <translation>門所用的地形。選擇地板可得到敞開的拱門。</translation>
    </message>
    <message>
        <source>the room &quot;%1&quot; is locked, and has too few openings for its connections. Unlock it, or a part of its wall.</source>
        <translation>房間「%1」已鎖定，其開口不夠它的連接使用。請將該房間或它的部分牆壁解除鎖定。</translation>
    </message>
    <message>
        <source>Make the level larger, or give these rooms fewer connections or other prefabs.</source>
        <translation>請擴大關卡，或為這些房間減少連接或改用其他預製物件。</translation>
    </message>
    <message>
        <source>The graph needs about %1×%2 cells.</source>
        <translation>此房間圖約需 %1×%2 格。</translation>
    </message>
    <message>
        <source>Make the level larger, or lock less of it.</source>
        <translation>請擴大關卡，或少鎖定一些。</translation>
    </message>
    <message>
        <source>no space was found for these rooms and their connections: %1. %2</source>
        <translation>找不到空間放置這些房間及其連接：%1。%2</translation>
    </message>
    <message>
        <source>No corridor could be led to this locked area.</source>
        <translation>無法將走廊通到此鎖定區域。</translation>
    </message>
    <message>
        <source>This locked passage joins rooms in a way that the graph does not have. Unlock it, or lock whole rooms.</source>
        <translation>這條鎖定的通道以房間圖中沒有的方式連接了房間。請將其解除鎖定，或鎖定整個房間。</translation>
    </message>
    <message>
        <source>A hall for each room, and a straight corridor for each connection</source>
        <translation>每個房間一個大廳，每條連接一條筆直的走廊</translation>
    </message>
    <message>
        <source>A small stand-in for each room, and a corridor for each connection</source>
        <translation>每個房間一個小佔位塊，每條連接一條走廊</translation>
    </message>
    <message>
        <source>The rooms take their shapes, and move up to their neighbours</source>
        <translation>房間成形，並向相鄰房間靠攏</translation>
    </message>
    <message>
        <source>the graph needs an entity type like &quot;%1&quot;, and the project has none</source>
        <translation>房間圖需要類似「%1」的實體類型，但專案中沒有</translation>
    </message>
    <message>
        <source>the graph has a one-way connection, and the project lacks a one-way passage for some direction</source>
        <translation>房間圖中有單向連接，但專案缺少某個方向的單向通道</translation>
    </message>
    <message>
        <source>The room &quot;%1&quot; is locked, which fixes where its doors can be. Unlock it, or a part of its wall.</source>
        <translation>房間「%1」已鎖定，門的位置因此受限。請解鎖該房間或它的一部分牆。</translation>
    </message>
    <message>
        <source>This locked floor has no opening that a corridor could join. Lock the whole room, or unlock it.</source>
        <translation>這片鎖定的地板沒有可供走廊連接的開口。請鎖定整個房間，或將其解鎖。</translation>
    </message>
    <message numerus="yes">
        <source>Placed %1 of %n lock(s). Each needs a room before it, and a key type of its own if it is coloured.</source>
        <translation>
            <numerusform>已放置 %n 道鎖中的 %1 道。每道鎖之前都要有一個房間，彩色的鎖還要有專屬的鑰匙類型。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placed %1 of %n room(s): there is no space for more.</source>
        <translation>
            <numerusform>已放置 %n 個房間中的 %1 個：沒有空間放置更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Long corridors are shortened, and %n room(s) are furnished</source>
        <translation>
            <numerusform>縮短長走廊，並布置 %n 個房間</numerusform>
        </translation>
    </message>
    <message>
        <source>the level has too few free cells. The graph needs about %1×%2 cells.</source>
        <translation>關卡的空閒格子太少。房間圖大約需要 %1×%2 格。</translation>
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
        <translation>踏腳石</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>階地</translation>
    </message>
    <message>
        <source>Hurdles</source>
        <translation>障礙</translation>
    </message>
    <message>
        <source>A cliff</source>
        <translation>懸崖</translation>
    </message>
    <message>
        <source>An island in the sky</source>
        <translation>浮空島</translation>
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
        <translation>休息區</translation>
    </message>
    <message>
        <source>%1, at a difficulty of %2%</source>
        <translation>%1，難度 %2%</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>A platformer: jumps that get harder from left to right, with secrets and rests.</source>
        <translation>平台跳躍關卡：跳躍由左到右越來越難，其間有祕密和休息區。</translation>
    </message>
    <message>
        <source>Difficulty at the start</source>
        <translation>起始難度</translation>
    </message>
    <message>
        <source>The share of the jump that the first gaps and ledges take, after the margin.</source>
        <translation>扣除餘裕後，最初的缺口和高台所需跳躍能力的比例。</translation>
    </message>
    <message>
        <source>Difficulty at the end</source>
        <translation>結尾難度</translation>
    </message>
    <message>
        <source>The share of the jump that the last gaps and ledges take, after the margin.</source>
        <translation>扣除餘裕後，最後的缺口和高台所需跳躍能力的比例。</translation>
    </message>
    <message>
        <source>Rest after</source>
        <translation>休息間隔</translation>
    </message>
    <message>
        <source>How many groups of challenges come between two stretches of safe ground.</source>
        <translation>兩段安全地面之間有多少組挑戰。</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>祕密</translation>
    </message>
    <message>
        <source>The chance of a treasure off the way, wherever there is a place for one.</source>
        <translation>在主路之外每個合適的位置出現寶物的機率。</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>The chance of a monster, wherever there is a place for one.</source>
        <translation>在每個合適的位置出現怪物的機率。</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>How much of the level&apos;s height the land rises and falls through.</source>
        <translation>地勢起伏占關卡高度的比例。</translation>
    </message>
</context>
<context>
    <name>mapwright::IslandGenerator</name>
    <message>
        <source>The whole map starts as land</source>
        <translation>整張地圖一開始都是陸地</translation>
    </message>
    <message>
        <source>The land starts as an oval with bays</source>
        <translation>陸地一開始是帶海灣的橢圓</translation>
    </message>
    <message>
        <source>There is no castle, because no inland cell is left. Try less erosion or a larger level.</source>
        <translation>沒有剩餘的內陸格子，因此沒有城堡。請試著減少侵蝕或加大關卡。</translation>
    </message>
    <message>
        <source>No inland cell is left for a castle</source>
        <translation>沒有可建城堡的內陸格子</translation>
    </message>
    <message>
        <source>The castle is built on an inland cell</source>
        <translation>城堡建在一個內陸格子上</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>島嶼</translation>
    </message>
    <message>
        <source>An eroded coast around forests, hills, towns and a castle.</source>
        <translation>侵蝕而成的海岸，環繞著森林、丘陵、城鎮和城堡。</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>圓形輪廓</translation>
    </message>
    <message>
        <source>Starts from an oval with bays instead of the whole map.</source>
        <translation>從帶海灣的橢圓開始，而非整張地圖。</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>湖泊</translation>
    </message>
    <message>
        <source>The percentage of inland cells that become water before erosion.</source>
        <translation>侵蝕前變成水的內陸格子所占的比例。</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>侵蝕</translation>
    </message>
    <message>
        <source>The percentage of coast cells, lake shores included, that each pass turns into water.</source>
        <translation>每次侵蝕時變成水的海岸格子（含湖岸）所占的比例。</translation>
    </message>
    <message>
        <source>Erosion passes</source>
        <translation>侵蝕次數</translation>
    </message>
    <message>
        <source>How many times the coast is eroded.</source>
        <translation>海岸被侵蝕的次數。</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>樹木</translation>
    </message>
    <message>
        <source>The percentage of plain inland cells that get trees.</source>
        <translation>內陸平地中長出樹木的比例。</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get hills.</source>
        <translation>剩餘內陸平地中成為丘陵的比例。</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脈</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get mountains.</source>
        <translation>剩餘內陸平地中成為山脈的比例。</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>城鎮</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get a town.</source>
        <translation>剩餘內陸平地中建起城鎮的比例。</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get a monster.</source>
        <translation>剩餘內陸平地中出現怪物的比例。</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>聚集度</translation>
    </message>
    <message>
        <source>How strongly trees, hills and mountains gather into forests and ranges. Their numbers stay the same.</source>
        <translation>樹木、丘陵和山脈聚集成片的程度。它們的數量不變。</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>聚集範圍</translation>
    </message>
    <message>
        <source>About how many cells a forest or a range is across.</source>
        <translation>一片森林或山脈大約有多少格寬。</translation>
    </message>
    <message>
        <source>Bay depth</source>
        <translation>海灣深度</translation>
    </message>
    <message>
        <source>How far bays may cut into a rounded island, as a percentage of its radius.</source>
        <translation>海灣可深入圓形島嶼的程度，以占半徑的比例表示。</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陸地</translation>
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
        <translation>樹木地形</translation>
    </message>
    <message>
        <source>The terrain used for trees.</source>
        <translation>代表樹木的地形。</translation>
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
        <translation>山脈地形</translation>
    </message>
    <message>
        <source>The terrain used for mountains.</source>
        <translation>代表山脈的地形。</translation>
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
        <translation>城堡的實體類型。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城鎮</translation>
    </message>
    <message>
        <source>The entity type of the towns.</source>
        <translation>城鎮的實體類型。</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>The entity type of the monsters.</source>
        <translation>怪物的實體類型。</translation>
    </message>
    <message numerus="yes">
        <source>Lakes cover %1 of %n inland cell(s)</source>
        <translation>
            <numerusform>湖泊：%n 個內陸格子中有 %1 個變成水</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erosion pass %2 of %3 floods %1 of %n coast cell(s)</source>
        <translation>
            <numerusform>侵蝕 %2/%3：%n 個海岸格子中有 %1 個變成水</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trees grow on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>%n 個內陸平地格子中有 %1 個長出樹木</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hills rise on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>%n 個內陸平地格子中有 %1 個隆起丘陵</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mountains rise on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>%n 個內陸平地格子中有 %1 個隆起山脈</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Towns stand on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>%n 個內陸平地格子中有 %1 個建起城鎮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Monsters roam %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>%n 個內陸平地格子中有 %1 個出現怪物</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::KeysGenerator</name>
    <message>
        <source>There are no locked doors, because the level has no start on open ground yet.</source>
        <translation>沒有上鎖的門，因為關卡還沒有位於可行走地面上的起點。</translation>
    </message>
    <message>
        <source>There are no locked doors, because the exit cannot be walked to from the start.</source>
        <translation>沒有上鎖的門，因為無法從起點走到出口。</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>鑰匙和門</translation>
    </message>
    <message>
        <source>Locks passages that have no way around them, and hides each key before its door.</source>
        <translation>鎖住無法繞過的通道，並把每把鑰匙藏在對應的門之前。</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>上鎖的門</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>The minimum number of steps from the start to a door, and from there to the next door or the key behind it.</source>
        <translation>從起點到門，以及從門到下一扇門或它所守鑰匙的最少步數。</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>門口</translation>
    </message>
    <message>
        <source>A terrain that locked doors stand on where they can.</source>
        <translation>上鎖的門會盡量放在這種地形上。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>%1 shuts a passage that has no way around it</source>
        <translation>%1封住一條無法繞過的通道</translation>
    </message>
    <message>
        <source>%1 lies before its door, far from the path to it</source>
        <translation>%1位於對應的門之前，遠離通往門的路</translation>
    </message>
    <message>
        <source>No door can be locked</source>
        <translation>沒有可上鎖的門</translation>
    </message>
    <message>
        <source>the legend lacks an entity type for this kind of lock</source>
        <translation>圖例中缺少用於這種鎖的實體類型</translation>
    </message>
    <message>
        <source>How many doors to lock. Your own doors get their keys, and count towards this number if they guard the exit.</source>
        <translation>要將多少扇門上鎖。你自己放置的門會配上鑰匙；若它們把守著出口，也計入此數。</translation>
    </message>
    <message>
        <source>A key for each door</source>
        <translation>每扇門一把鑰匙</translation>
    </message>
    <message>
        <source>Small keys</source>
        <translation>小鑰匙</translation>
    </message>
    <message>
        <source>Levers and gates</source>
        <translation>拉桿和閘門</translation>
    </message>
    <message>
        <source>Barriers that need an item</source>
        <translation>需要道具的屏障</translation>
    </message>
    <message>
        <source>Kind of lock</source>
        <translation>鎖的種類</translation>
    </message>
    <message>
        <source>What shuts the passages, and what opens them.</source>
        <translation>用什麼封住通道，又用什麼打開。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>The name of the item that barriers need, such as bombs.</source>
        <translation>屏障所需道具的名稱，例如 bombs。</translation>
    </message>
    <message>
        <source>Barrier terrain</source>
        <translation>屏障地形</translation>
    </message>
    <message>
        <source>A terrain that needs an item, to lay in place of barriers.</source>
        <translation>一種需要道具的地形，用來代替屏障。</translation>
    </message>
    <message>
        <source>Place the item</source>
        <translation>放置道具</translation>
    </message>
    <message>
        <source>Puts the barriers&apos; item before the first of them. Switch it off if the item is in another level.</source>
        <translation>將屏障所需的道具放在第一道屏障之前。若道具在其他關卡中，請關閉此項。</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; must name one item in its property &quot;needs&quot;</source>
        <translation>地形「%1」必須在其屬性「needs」中指定一個道具</translation>
    </message>
    <message numerus="yes">
        <source>The step asks for %n locked door(s), but there are key colours left for only %1. Lock fewer doors, or choose another kind of lock.</source>
        <translation>
            <numerusform>此步驟要求 %n 扇上鎖的門，但剩餘的鑰匙顏色只夠 %1 扇。請減少上鎖的門，或選擇其他種類的鎖。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Locked only %1 of %n door(s). A door needs a passage that is as narrow as the character and has no way around it.</source>
        <translation>
            <numerusform>%n 扇門中只鎖上了 %1 扇，因為與角色同寬且無法繞過的通道太少。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::LandmarkGenerator</name>
    <message>
        <source>There is no space for &quot;%1&quot; that leaves all ways open.</source>
        <translation>沒有既能放下「%1」又不擋住任何路的位置。</translation>
    </message>
    <message>
        <source>%1 has no place</source>
        <translation>%1無處可放</translation>
    </message>
    <message>
        <source>%1 has its place</source>
        <translation>%1已就位</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>地標</translation>
    </message>
    <message>
        <source>Places named stairs or another entity, in the open or behind a door.</source>
        <translation>在空地上或門後放置有名稱的樓梯或其他實體。</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>實體</translation>
    </message>
    <message>
        <source>What to place.</source>
        <translation>要放置的東西。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>The entity&apos;s name. A link finds it by this name after a reroll.</source>
        <translation>實體的名稱。重新產生後，連結靠此名稱找到它。</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>遠處</translation>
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
        <translation>遠離起點、樓梯、鑰匙和開口，或距玩家進入之處幾步之遙。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>The terrain of a small building around it.</source>
        <translation>圍住它的小建築所用的地形。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>What shuts that building.</source>
        <translation>用什麼封住該建築。</translation>
    </message>
    <message>
        <source>The door needs</source>
        <translation>開門需要</translation>
    </message>
    <message>
        <source>Items with commas between them, in place of those that the door&apos;s type needs.</source>
        <translation>以逗號分隔的道具，用來代替該門的類型所需的道具。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets no walls and no door, because a building is laid out from above. In side view, the step &quot;Keys and doors&quot; locks passages.</source>
        <translation>「%1」不會有牆和門，因為建築是依俯視配置的。在橫向視角下，由「鑰匙和門」步驟為通道上鎖。</translation>
    </message>
</context>
<context>
    <name>mapwright::MazeGenerator</name>
    <message>
        <source>No corridor fits. Try narrower ones or a larger area.</source>
        <translation>放不下任何走廊。請縮窄走廊或擴大範圍。</translation>
    </message>
    <message>
        <source>Tunnels lead around fixed cells and to their doors</source>
        <translation>隧道繞過固定的內容，並通到它的門</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Winding corridors, with as many loops and chambers as you like.</source>
        <translation>蜿蜒的走廊，環路和廳室的數量隨你設定。</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>走廊寬度</translation>
    </message>
    <message>
        <source>Wall width</source>
        <translation>牆壁厚度</translation>
    </message>
    <message>
        <source>The cells of wall between two corridors.</source>
        <translation>兩條走廊之間牆壁的格數。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>環路</translation>
    </message>
    <message>
        <source>The percentage of dead ends that are opened into loops. With none, one way leads to each place.</source>
        <translation>死路被打通成環路的比例。為 0 時，每處只有一條通路。</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>The chance that a new corridor starts from an old junction. Low values give long passages, and high values many short ones.</source>
        <translation>從舊路口繼續延伸的機率。越小通道越長，越大短通道越多。</translation>
    </message>
    <message>
        <source>Straightness</source>
        <translation>筆直度</translation>
    </message>
    <message>
        <source>The chance that a corridor goes straight on where it could turn.</source>
        <translation>走廊在可轉彎處繼續直行的機率。</translation>
    </message>
    <message>
        <source>Chambers</source>
        <translation>廳室</translation>
    </message>
    <message>
        <source>How many open rooms lie in the maze.</source>
        <translation>迷宮中有多少個開闊的房間。</translation>
    </message>
    <message>
        <source>Chamber size</source>
        <translation>廳室大小</translation>
    </message>
    <message>
        <source>The maximum width and height of a chamber, counted in corridors.</source>
        <translation>廳室的寬或高最多相當於幾條走廊。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>The terrain of the walls.</source>
        <translation>牆壁所用的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain of corridors and chambers.</source>
        <translation>走廊和廳室的地形。</translation>
    </message>
    <message>
        <source>The cells of floor across a corridor. It is never narrower than the character.</source>
        <translation>走廊橫向的地板格數。走廊不會比角色窄。</translation>
    </message>
    <message numerus="yes">
        <source>All %n junction(s) are reached, each by one way</source>
        <translation>
            <numerusform>已到達全部 %n 個路口，各有一條通路</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is space for only %1 of %n chamber(s).</source>
        <translation>
            <numerusform>%n 個廳室中只放得下 %1 個。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chamber(s) are hollowed out</source>
        <translation>
            <numerusform>挖出廳室：共 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The corridors have reached %1 of %n junction(s)</source>
        <translation>
            <numerusform>走廊已到達 %n 個路口中的 %1 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loops open %1 of %n dead end(s)</source>
        <translation>
            <numerusform>環路：%n 條死路中打通了 %1 條</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::MinesGenerator</name>
    <message>
        <source>it needs at least one side-view prefab</source>
        <translation>至少需要一個橫向預製物件</translation>
    </message>
    <message>
        <source>The prefab &quot;%1&quot; is left out, because it is larger than the others, which have %2×%3 cells.</source>
        <translation>預製物件「%1」比其他預製物件（%2×%3 格）大，因此未使用。</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>礦坑</translation>
    </message>
    <message>
        <source>A platformer: a grid of ready-made rooms, with a way from top to bottom.</source>
        <translation>平台跳躍關卡：現成的房間排成網格，有一條由上到下的主路。</translation>
    </message>
    <message>
        <source>Side rooms</source>
        <translation>支線房間</translation>
    </message>
    <message>
        <source>The chance that a row goes on with one more room beside the way.</source>
        <translation>一列在主路旁再延伸一個房間的機率。</translation>
    </message>
    <message>
        <source>Ways back up</source>
        <translation>返回上層</translation>
    </message>
    <message>
        <source>The chance that a shaft is given a way back up. The others may only lead down.</source>
        <translation>豎井帶有返回上層之路的機率。其餘豎井可能只能向下。</translation>
    </message>
    <message>
        <source>The way from top to bottom</source>
        <translation>由上到下的主路</translation>
    </message>
    <message>
        <source>On the way: %1</source>
        <translation>主路上：%1</translation>
    </message>
    <message>
        <source>A side room: %1</source>
        <translation>支線房間：%1</translation>
    </message>
    <message>
        <source>There are too few rooms for the minimum count of the prefab &quot;%1&quot;.</source>
        <translation>房間太少，達不到預製物件「%1」的最少數量。</translation>
    </message>
    <message>
        <source>Ladders, platforms and tunnels where the jump is not enough</source>
        <translation>在跳不過去的地方新增梯子、平台和隧道</translation>
    </message>
</context>
<context>
    <name>mapwright::NoiseGenerator</name>
    <message>
        <source>The highest land becomes hills and mountains</source>
        <translation>最高的陸地成為丘陵和山脈</translation>
    </message>
    <message>
        <source>The wettest lowland grows forests, and the driest turns to desert</source>
        <translation>最濕潤的低地長出森林，最乾旱的變成沙漠</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>大陸</translation>
    </message>
    <message>
        <source>Seas, ranges, forests and rivers, from fields of height and moisture.</source>
        <translation>由高度場和濕度場產生海洋、山脈、森林與河流。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>地貌尺度</translation>
    </message>
    <message>
        <source>About how many cells lie between one upland and the next valley.</source>
        <translation>一處高地與相鄰谷地之間大約相隔多少格。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>How much fine detail the coasts, ranges and forests have.</source>
        <translation>海岸、山脈和森林有多少細節。</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>The percentage of the map that lies under water, not counting rivers.</source>
        <translation>地圖被水覆蓋的比例，不含河流。</translation>
    </message>
    <message>
        <source>Edge falloff</source>
        <translation>邊緣下沉</translation>
    </message>
    <message>
        <source>How far the ground sinks towards the edges of the map. At 100% the sea goes all around.</source>
        <translation>地面朝地圖邊緣下沉的程度。為 100% 時四面環海。</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脈</translation>
    </message>
    <message>
        <source>The percentage of the land that becomes mountains, from the highest down.</source>
        <translation>陸地中最高、成為山脈的部分所占比例。</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>The percentage of the land just below the mountains, which becomes hills.</source>
        <translation>陸地中僅低於山脈、成為丘陵的部分所占比例。</translation>
    </message>
    <message>
        <source>Forests</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>The percentage of the lowland that grows trees, starting with the wettest.</source>
        <translation>低地中最濕潤、長出樹木的部分所占比例。</translation>
    </message>
    <message>
        <source>Deserts</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>The percentage of the lowland that becomes desert, starting with the driest.</source>
        <translation>低地中最乾旱、寸草不生的部分所占比例。</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>How many rivers run from high ground to the sea or into another river.</source>
        <translation>有多少條河流從高處流入大海或其他河流。</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陸地</translation>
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
        <translation>山脈地形</translation>
    </message>
    <message>
        <source>The terrain used for mountains.</source>
        <translation>代表山脈的地形。</translation>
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
            <numerusform>海水淹沒最低處，留下 %n 格陸地</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>River %1 runs downhill for %n cell(s)</source>
        <translation>
            <numerusform>河流 %1 向下流過 %n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The land has space for only %1 of %n river(s).</source>
        <translation>
            <numerusform>陸地只容得下 %n 條河流中的 %1 條。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RepairGenerator</name>
    <message>
        <source>Check and repair</source>
        <translation>檢查並修復</translation>
    </message>
    <message>
        <source>Checks the level by its movement rules, and makes the fixes of Fix all for every seed. It never changes your edits.</source>
        <translation>依關卡的移動規則進行檢查，並為每個種子執行與「全部修復」相同的修復。不會變更你的編輯。</translation>
    </message>
    <message>
        <source>The level is checked, and nothing is changed</source>
        <translation>已檢查關卡，未做變更</translation>
    </message>
    <message numerus="yes">
        <source>The level is checked and repaired with %n fix(es)</source>
        <translation>
            <numerusform>已檢查並修復關卡。修復：%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RoadsGenerator</name>
    <message>
        <source>There are no roads, because there are not two places to link.</source>
        <translation>沒有道路，因為可連接的地點不足兩個。</translation>
    </message>
    <message>
        <source>There is nothing to link</source>
        <translation>沒有可連接的地點</translation>
    </message>
    <message>
        <source>Road %1 of %2 closes a loop</source>
        <translation>道路 %1/%2 構成一個環路</translation>
    </message>
    <message>
        <source>Road %1 of %2 is the cheapest that joins something new</source>
        <translation>道路 %1/%2 是連接新地點成本最低的一條</translation>
    </message>
    <message>
        <source>No road can be built</source>
        <translation>無法修建道路</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Links the castle and the towns by the cheapest roads and bridges.</source>
        <translation>用成本最低的道路和橋連接城堡與城鎮。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>環路</translation>
    </message>
    <message>
        <source>The percentage of neighbouring places that get a road although they are linked already, nearest first.</source>
        <translation>已相通的相鄰地點中再修一條路的比例，近的優先。</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>蜿蜒度</translation>
    </message>
    <message>
        <source>How much roads curve. At 0 they take the straightest path.</source>
        <translation>路況的起伏程度。為 0 時道路走最直的路線。</translation>
    </message>
    <message>
        <source>Maximum bridge length</source>
        <translation>最長的橋</translation>
    </message>
    <message>
        <source>The maximum length of a bridge, in cells. Bridges are straight.</source>
        <translation>一座橋最多跨越的水域格數。橋是筆直的。</translation>
    </message>
    <message>
        <source>Link start and exit</source>
        <translation>連接起點和出口</translation>
    </message>
    <message>
        <source>Leads roads to the start and the exit too.</source>
        <translation>讓道路也通到起點和出口。</translation>
    </message>
    <message>
        <source>Cost of plain ground</source>
        <translation>平地成本</translation>
    </message>
    <message>
        <source>What a cell of road costs on bare ground. One that is there already costs 1.</source>
        <translation>在空地上修一格路的成本。已有的道路成本為 1。</translation>
    </message>
    <message>
        <source>Cost of rough ground</source>
        <translation>崎嶇地成本</translation>
    </message>
    <message>
        <source>What a cell of road costs through trees, hills or any other feature.</source>
        <translation>穿過樹木、丘陵或其他地物修一格路的成本。</translation>
    </message>
    <message>
        <source>Cost of a bridge</source>
        <translation>架橋成本</translation>
    </message>
    <message>
        <source>What a cell of bridge costs.</source>
        <translation>修一格橋的成本。</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>One type of entity to link.</source>
        <translation>要連接的一種實體類型。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城鎮</translation>
    </message>
    <message>
        <source>Another type of entity to link.</source>
        <translation>要連接的另一種實體類型。</translation>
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
        <translation>橋</translation>
    </message>
    <message>
        <source>The terrain of the bridges.</source>
        <translation>橋的地形。</translation>
    </message>
    <message>
        <source>No bridges</source>
        <translation>不架橋</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>The terrain that bridges may span.</source>
        <translation>橋可以跨越的地形。</translation>
    </message>
    <message>
        <source>There are no roads in side view. The step &quot;Make climbable&quot; joins places with platforms and ladders.</source>
        <translation>橫向視角下沒有道路。「使其可攀登」步驟會用平台和梯子連接各處。</translation>
    </message>
    <message>
        <source>There are no roads in side view</source>
        <translation>橫向視角下沒有道路</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 places lie off the main roads, beyond blocking terrain or water too wide to bridge.</source>
        <translation>
            <numerusform>%1 個地點中有 %n 個未接上主要道路，被阻擋地形或寬得無法架橋的水域隔開。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RoomsGenerator</name>
    <message>
        <source>the project has no main room that may be used</source>
        <translation>專案中沒有可用的主房間</translation>
    </message>
    <message>
        <source>the main room &quot;%5&quot; takes %1×%2 cells, and there is no free place for it within %3×%4</source>
        <translation>主房間「%5」占 %1×%2 格，在 %3×%4 的範圍內沒有空位可放</translation>
    </message>
    <message>
        <source>there is no space</source>
        <translation>沒有空間</translation>
    </message>
    <message>
        <source>no room with a matching socket may be used any more</source>
        <translation>接口相符的房間都已達使用上限</translation>
    </message>
    <message>
        <source>no room has a matching socket of width %1 with no tag</source>
        <translation>沒有房間具有寬度為 %1 且無標籤的相符接口</translation>
    </message>
    <message>
        <source>no room has a matching socket of width %1 with the tag &quot;%2&quot;</source>
        <translation>沒有房間具有寬度為 %1 且標籤為「%2」的相符接口</translation>
    </message>
    <message>
        <source>Kept %3: room %1 of %2</source>
        <translation>保留%3：房間 %1/%2</translation>
    </message>
    <message>
        <source>Gave up a socket: %1</source>
        <translation>放棄一個接口：%1</translation>
    </message>
    <message>
        <source>Discarded %1 and gave up the socket: %2</source>
        <translation>捨棄%1並放棄該接口：%2</translation>
    </message>
    <message>
        <source>Discarded %1: %2</source>
        <translation>捨棄%1：%2</translation>
    </message>
    <message>
        <source>every socket is in use</source>
        <translation>所有接口都已使用</translation>
    </message>
    <message>
        <source>The prefab &quot;%3&quot; has a minimum count of %1, but the dungeon had space for %2.</source>
        <translation>預製物件「%3」至少需要 %1 個，但地下城只容得下 %2 個。</translation>
    </message>
    <message>
        <source>The main room, %1, with its sockets open</source>
        <translation>主房間（%1），接口皆未連接</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地下城</translation>
    </message>
    <message>
        <source>Ready-made rooms and corridors, joined at their doors.</source>
        <translation>預製的房間與走廊，在門口處相連。</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間數</translation>
    </message>
    <message>
        <source>How many rooms to place. The main room counts, and corridors do not.</source>
        <translation>要放置的房間數。包含主房間，不含走廊。</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>The chance that an attempt puts a corridor before the next room.</source>
        <translation>每次嘗試時在下一個房間前放置走廊的機率。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>環路</translation>
    </message>
    <message>
        <source>The chance that two unused sockets that face each other open into a doorway.</source>
        <translation>兩個相對的閒置接口打通成門口的機率。</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>嘗試次數</translation>
    </message>
    <message>
        <source>How many times a socket is tried before it is given up.</source>
        <translation>放棄一個接口之前嘗試的次數。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>The terrain of the prefabs&apos; walls and of unused sockets.</source>
        <translation>預製物件的牆壁與閒置接口所用的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain of the prefabs&apos; floors and of doorways.</source>
        <translation>預製物件的地板與門口所用的地形。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>The terrain of doors. Choose the floor for open arches.</source>
        <translation>門所用的地形。選擇地板可得到敞開的拱門。</translation>
    </message>
    <message>
        <source>no other room may be as deep as the farthest room</source>
        <translation>其他房間都不能與最遠的房間一樣深</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; must lie %2, but &quot;%3&quot; must lie %4</source>
        <translation>預製物件「%1」必須位於%2，但「%3」必須位於%4</translation>
    </message>
    <message>
        <source>next to the start</source>
        <translation>起點旁</translation>
    </message>
    <message>
        <source>at a depth of %1</source>
        <translation>深度 %1 處</translation>
    </message>
    <message>
        <source>at a depth of %1 to %2</source>
        <translation>深度 %1 到 %2 處</translation>
    </message>
    <message>
        <source>at a depth of %1 or more</source>
        <translation>深度 %1 或更深處</translation>
    </message>
    <message>
        <source>farthest from the start</source>
        <translation>離起點最遠處</translation>
    </message>
    <message>
        <source>farthest from the start and %1</source>
        <translation>離起點最遠處且在%1</translation>
    </message>
    <message>
        <source>no other prefab has a socket that matches one of its own</source>
        <translation>其他預製物件都沒有與它的接口相符的接口</translation>
    </message>
    <message>
        <source>none of %1 layouts within %2×%3 cells had a free socket there with space for it</source>
        <translation>在 %2×%3 格內嘗試的 %1 種格局中，那裡都沒有能容納它的閒置接口</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; must lie %2, but %3</source>
        <translation>預製物件「%1」必須位於%2，但%3</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of %n room(s) could be placed: %2.</source>
        <translation>
            <numerusform>%n 個房間中只能放置 %1 個：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corridor(s) lead to the doors of locked areas</source>
        <translation>
            <numerusform>通往鎖定區域各門的走廊：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Unused sockets are sealed, which leaves %1 and %2</source>
        <translation>閒置接口已封閉，剩下 %1和 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n 個房間</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loop(s)</source>
        <translation>
            <numerusform>%n 條環路</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the prefab &quot;%2&quot; must lie %3, which takes at least %n room(s), and the step places %1</source>
        <translation>
            <numerusform>預製物件「%2」必須位於%3，這至少需要 %n 個房間，而此步驟只放置 %1 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the main room and the prefabs with placement rules are %n room(s), and the step places %1</source>
        <translation>
            <numerusform>主房間和有放置規則的預製物件共 %n 個房間，而此步驟只放置 %1 個</numerusform>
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
        <translation>實體</translation>
    </message>
    <message>
        <source>What to place, unless a terrain is chosen.</source>
        <translation>要放置的內容（未選擇地形時）。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>A terrain to place instead of the entity, such as trees or water.</source>
        <translation>代替實體放置的地形，如樹木或水。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The percentage of suitable cells that get one, as far as the spacing allows.</source>
        <translation>在間距允許的範圍內，合適的格子中被放置的比例。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>How many to place. With 0 the density decides.</source>
        <translation>要放置多少個。為 0 時由密度決定。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>The minimum distance between two of them, in a straight line.</source>
        <translation>任兩個之間的最小直線距離。</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>In dead ends</source>
        <translation>死路盡頭</translation>
    </message>
    <message>
        <source>In corners</source>
        <translation>角落</translation>
    </message>
    <message>
        <source>Along walls</source>
        <translation>牆邊</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>開闊處</translation>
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
        <translation>唯一合適的地形，必須可行走。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>最小距離</translation>
    </message>
    <message>
        <source>The minimum number of steps from the start. It keeps monsters away from the player.</source>
        <translation>距起點的最少步數，可讓怪物遠離起點。</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>最大距離</translation>
    </message>
    <message>
        <source>The maximum number of steps from the start. With 0 there is no limit.</source>
        <translation>距起點的最多步數。為 0 時不限。</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>每片大小</translation>
    </message>
    <message>
        <source>The maximum number of terrain cells that grow around each spot.</source>
        <translation>每個位置周圍最多長出多少格地形。</translation>
    </message>
    <message>
        <source>Solid entities</source>
        <translation>實體會擋路</translation>
    </message>
    <message>
        <source>Places entities only where the player can walk around them. Switch it off to have them in corridors.</source>
        <translation>只在玩家能繞過的地方放置實體。關閉後也會放在走廊裡。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最少數量</translation>
    </message>
    <message>
        <source>How many there must be. If too few cells are suitable, the rest go to other places and terrains.</source>
        <translation>至少要有多少個。合適的格子不夠時，其餘的會放到其他位置和地形上。</translation>
    </message>
    <message>
        <source>The level has no start yet, so the distances from it are ignored.</source>
        <translation>關卡還沒有起點，因此忽略與起點的距離。</translation>
    </message>
    <message>
        <source>Nothing is scattered, because neither an entity nor a terrain is chosen.</source>
        <translation>未散布任何內容，因為既未選擇實體，也未選擇地形。</translation>
    </message>
    <message>
        <source>There is nothing to scatter</source>
        <translation>沒有可散布的內容</translation>
    </message>
    <message>
        <source>%3: there is space for only %1 of %2. Try less spacing or fewer conditions.</source>
        <translation>%3：%2 個中只放得下 %1 個。請縮小間距或減少條件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be NAME=VALUE, NAME=A|B, NAME=1..9 or NAME=1-&gt;9</source>
        <translation>「%1」必須是 NAME=VALUE、NAME=A|B、NAME=1..9 或 NAME=1-&gt;9</translation>
    </message>
    <message>
        <source>Places monsters, treasure, props or patches of terrain, and never blocks a way.</source>
        <translation>放置怪物、寶物、景物或小片地形，且絕不擋路。</translation>
    </message>
    <message>
        <source>On wall faces</source>
        <translation>牆面上</translation>
    </message>
    <message>
        <source>Where to place them. Water and pillars do not count as walls. Only props go on walls.</source>
        <translation>放置的位置。水和柱子不算牆壁。只有景物能放在牆上。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>圖樣</translation>
    </message>
    <message>
        <source>The terrain that must be around each one, which goes on the middle cell. A question mark matches anything.</source>
        <translation>每個放置物周圍必須具備的地形，放置物位於正中的格子。問號代表任何地形。</translation>
    </message>
    <message>
        <source>Turn the pattern</source>
        <translation>旋轉圖樣</translation>
    </message>
    <message>
        <source>Also matches the pattern turned and mirrored.</source>
        <translation>也比對旋轉和鏡像後的圖樣。</translation>
    </message>
    <message>
        <source>Only in rooms</source>
        <translation>限定房間</translation>
    </message>
    <message>
        <source>Tags or names of rooms, with commas between them. A star means any room.</source>
        <translation>房間的標籤或名稱，以半形逗號分隔。星號代表任何房間。</translation>
    </message>
    <message>
        <source>Not in rooms</source>
        <translation>排除房間</translation>
    </message>
    <message>
        <source>Tags or names of rooms to stay out of, with commas between them. A star means any room.</source>
        <translation>要避開的房間的標籤或名稱，以半形逗號分隔。星號代表任何房間。</translation>
    </message>
    <message>
        <source>Values for each entity, with commas between them. gold=5..20 is a random number, loot=gem|key a random choice, and level=1-&gt;9 rises with the distance from the start.</source>
        <translation>每個實體的值，以半形逗號分隔。gold=5..20 是隨機數，loot=gem|key 是隨機選擇，level=1-&gt;9 隨著與起點的距離增加。</translation>
    </message>
    <message>
        <source>Nothing is scattered, because only props can be placed on walls. Make the entity type a prop in the legend.</source>
        <translation>未散布任何內容，因為只有景物能放在牆上。請在圖例中將該實體類型設為景物。</translation>
    </message>
    <message>
        <source>No room has the tag or name %1, so nothing is scattered.</source>
        <translation>沒有標籤或名稱為 %1 的房間，因此未散布任何內容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a property that is a number, and a number at each end</source>
        <translation>「%1」需要數字類型的屬性，且兩端都是數字</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; cannot have the value &quot;%2&quot;</source>
        <translation>屬性「%1」的值不能是「%2」</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>Step &quot;Scatter: %1&quot;: %2</source>
        <translation>步驟「散布：%1」：%2</translation>
    </message>
    <message numerus="yes">
        <source>%2: %1 placed, among %n suitable cell(s)</source>
        <translation>
            <numerusform>%2：在 %n 個合適的格子中放置了 %1 個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::WfcGenerator</name>
    <message>
        <source>The example holds no block of %1×%1 cells. Use a larger example or smaller patterns.</source>
        <translation>範例中沒有 %1×%1 格的區塊。請使用更大的範例或更小的圖樣。</translation>
    </message>
    <message>
        <source>The example has more than %1 different patterns. Use a simpler example, smaller patterns or less symmetry.</source>
        <translation>範例中的不同圖樣超過 %1 種。請使用更簡單的範例、更小的圖樣或更少的對稱。</translation>
    </message>
    <message>
        <source>No pattern of the example fits here. Try a richer example, smaller patterns, or without strict locks.</source>
        <translation>範例中沒有適合此處的圖樣。請嘗試更豐富的範例、更小的圖樣，或關閉嚴格鎖定。</translation>
    </message>
    <message>
        <source>No pattern of the example fits here. Try a richer example, smaller patterns, or wrapping.</source>
        <translation>範例中沒有適合此處的圖樣。請嘗試更豐富的範例、更小的圖樣，或開啟範例環繞。</translation>
    </message>
    <message>
        <source>No pattern of the example fits the border here, so the level has a seam.</source>
        <translation>範例中沒有適合此處邊界的圖樣，因此關卡有接縫。</translation>
    </message>
    <message>
        <source>Every place has its pattern</source>
        <translation>每個位置都有了圖樣</translation>
    </message>
    <message>
        <source>From an example</source>
        <translation>依範例產生</translation>
    </message>
    <message>
        <source>Makes a level that looks like your example, by wave function collapse.</source>
        <translation>用波函數塌縮產生更多你所畫的內容。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>The map to learn from. The level is made of its terrains, and of its entities except those with a role.</source>
        <translation>用來學習的地圖。關卡由它的地形和實體構成，但不含具有作用的實體。</translation>
    </message>
    <message>
        <source>Pattern size</source>
        <translation>圖樣大小</translation>
    </message>
    <message>
        <source>The size of the blocks that are copied from the example. Larger blocks keep larger shapes, and vary less.</source>
        <translation>關卡中每個此邊長的區塊都出現在範例中。越大越能保留大的形狀，變化也越少。</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>對稱</translation>
    </message>
    <message>
        <source>How many turns and mirror images of the example count: 1 for none, 2 for left and right, 8 for all.</source>
        <translation>計入範例的多少種旋轉和鏡像：1 為不計，2 為左右鏡像，8 為全部。</translation>
    </message>
    <message>
        <source>Example wraps</source>
        <translation>範例環繞</translation>
    </message>
    <message>
        <source>Treats the example as a tile whose opposite edges meet, which gives more patterns.</source>
        <translation>將範例視為對邊相接的圖塊，可得到更多圖樣。</translation>
    </message>
    <message>
        <source>Keep the border</source>
        <translation>保留邊界</translation>
    </message>
    <message>
        <source>If one terrain runs all around the example, it runs all around the level too.</source>
        <translation>若範例四周是同一種地形，關卡四周也會是它。</translation>
    </message>
    <message>
        <source>Strict locks</source>
        <translation>嚴格鎖定</translation>
    </message>
    <message>
        <source>Fails where no pattern fits a locked cell or the border, instead of leaving a seam and a warning.</source>
        <translation>沒有圖樣適合鎖定的格子或邊界時直接失敗，而非留下接縫並警告。</translation>
    </message>
    <message numerus="yes">
        <source>Choice %1, where fewest of the %n pattern(s) still fit</source>
        <translation>
            <numerusform>第 %1 次選擇，位於 %n 種圖樣中仍適合者最少之處</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No pattern of the example fits %n locked cell(s), the first of them here, so the level has a seam.</source>
        <translation>
            <numerusform>範例中沒有適合此處鎖定格子的圖樣，因此關卡有接縫。同類格子：%n。</numerusform>
        </translation>
    </message>
</context>
</TS>
