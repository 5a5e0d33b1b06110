<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>BuiltIn</name>
    <message>
        <source>Cave</source>
        <translation>동굴</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>던전</translation>
    </message>
    <message>
        <source>Overworld</source>
        <translation>월드맵</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>풀밭</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>길</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>나무</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>언덕</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>산</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작점</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>출구</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>성</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>마을</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>몬스터</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>보물</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>빨간 열쇠</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>초록 열쇠</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>파란 열쇠</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>노란 열쇠</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>빨간 문</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>초록 문</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>파란 문</translation>
    </message>
    <message>
        <source>Yellow door</source>
        <translation>노란 문</translation>
    </message>
    <message>
        <source>Bent corridor</source>
        <translation>꺾인 복도</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>감방</translation>
    </message>
    <message>
        <source>Chamber</source>
        <translation>석실</translation>
    </message>
    <message>
        <source>Chapel</source>
        <translation>예배당</translation>
    </message>
    <message>
        <source>Cistern</source>
        <translation>저수조</translation>
    </message>
    <message>
        <source>Collapsed room</source>
        <translation>무너진 방</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>교차로</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>지하 묘지</translation>
    </message>
    <message>
        <source>Dogleg corridor</source>
        <translation>지그재그 복도</translation>
    </message>
    <message>
        <source>Forked corridor</source>
        <translation>갈림 복도</translation>
    </message>
    <message>
        <source>Great hall</source>
        <translation>대전당</translation>
    </message>
    <message>
        <source>Guard room</source>
        <translation>경비실</translation>
    </message>
    <message>
        <source>L-shaped room</source>
        <translation>L자형 방</translation>
    </message>
    <message>
        <source>Long corridor</source>
        <translation>긴 복도</translation>
    </message>
    <message>
        <source>Moated shrine</source>
        <translation>해자 두른 성소</translation>
    </message>
    <message>
        <source>Overgrown garden</source>
        <translation>우거진 정원</translation>
    </message>
    <message>
        <source>Pillared hall</source>
        <translation>기둥 홀</translation>
    </message>
    <message>
        <source>Rotunda</source>
        <translation>원형 홀</translation>
    </message>
    <message>
        <source>Short corridor</source>
        <translation>짧은 복도</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>계단</translation>
    </message>
    <message>
        <source>Treasury</source>
        <translation>보물고</translation>
    </message>
    <message>
        <source>Well room</source>
        <translation>우물 방</translation>
    </message>
    <message>
        <source>Caverns</source>
        <translation>대동굴</translation>
    </message>
    <message>
        <source>Winding caves with pools, monsters and hidden treasure.</source>
        <translation>웅덩이, 몬스터, 숨은 보물이 있는 구불구불한 동굴입니다.</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>대륙</translation>
    </message>
    <message>
        <source>Ranges, forests and rivers, with roads from town to town.</source>
        <translation>산맥, 숲, 강이 있고 마을마다 길이 이어집니다.</translation>
    </message>
    <message>
        <source>Furnished rooms, with locked doors on the way to the stairs.</source>
        <translation>꾸며진 방들과, 계단으로 가는 길의 잠긴 문이 있습니다.</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>요새</translation>
    </message>
    <message>
        <source>Pillared halls and guard rooms, with a key to find.</source>
        <translation>기둥 홀과 경비실, 찾아야 할 열쇠가 있습니다.</translation>
    </message>
    <message>
        <source>Kingdom</source>
        <translation>왕국</translation>
    </message>
    <message>
        <source>An island with a castle, and roads between its towns.</source>
        <translation>성이 있고 마을 사이에 길이 난 섬입니다.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>미궁</translation>
    </message>
    <message>
        <source>A maze with chambers, two keys and treasure in its dead ends.</source>
        <translation>석실과 열쇠 둘, 막다른 길의 보물이 있는 미로입니다.</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>폐허</translation>
    </message>
    <message>
        <source>Broken walls and ponds in an overgrown town.</source>
        <translation>무너진 벽과 연못이 있는, 수풀에 덮인 마을입니다.</translation>
    </message>
    <message>
        <source>One way ↑</source>
        <translation>일방통행 ↑</translation>
    </message>
    <message>
        <source>One way →</source>
        <translation>일방통행 →</translation>
    </message>
    <message>
        <source>One way ↓</source>
        <translation>일방통행 ↓</translation>
    </message>
    <message>
        <source>One way ←</source>
        <translation>일방통행 ←</translation>
    </message>
    <message>
        <source>Teleporter 1</source>
        <translation>텔레포터 1</translation>
    </message>
    <message>
        <source>Teleporter 2</source>
        <translation>텔레포터 2</translation>
    </message>
    <message>
        <source>Teleporter 3</source>
        <translation>텔레포터 3</translation>
    </message>
    <message>
        <source>Teleporter 4</source>
        <translation>텔레포터 4</translation>
    </message>
    <message>
        <source>Autumn leaves</source>
        <translation>낙엽</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>암반</translation>
    </message>
    <message>
        <source>Broken floor</source>
        <translation>부서진 바닥</translation>
    </message>
    <message>
        <source>Clutter</source>
        <translation>잡동사니</translation>
    </message>
    <message>
        <source>Cobwebs</source>
        <translation>거미줄</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>심해</translation>
    </message>
    <message>
        <source>Dry grass</source>
        <translation>마른 풀</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>들판</translation>
    </message>
    <message>
        <source>Forests</source>
        <translation>숲</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>자갈</translation>
    </message>
    <message>
        <source>Lush grass</source>
        <translation>무성한 풀</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>이끼</translation>
    </message>
    <message>
        <source>Mountains and hills</source>
        <translation>산과 언덕</translation>
    </message>
    <message>
        <source>Open water</source>
        <translation>트인 수면</translation>
    </message>
    <message>
        <source>Overgrown</source>
        <translation>우거진 수풀</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>돌바닥</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>모래</translation>
    </message>
    <message>
        <source>Tall walls</source>
        <translation>높은 벽</translation>
    </message>
    <message>
        <source>Wall cores</source>
        <translation>벽 내부</translation>
    </message>
    <message>
        <source>Wall ornaments</source>
        <translation>벽 장식</translation>
    </message>
    <message>
        <source>Weeds on paving</source>
        <translation>돌바닥의 잡초</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>횃불</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>나무통</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>나무 상자</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>탁자</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>선반</translation>
    </message>
    <message>
        <source>Tomb</source>
        <translation>석관</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>조각상</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>화로</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>바위</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>참나무</translation>
    </message>
    <message>
        <source>House</source>
        <translation>집</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>뼈</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>아래쪽 변</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>왼쪽 아래 모서리</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>오른쪽 아래 모서리</translation>
    </message>
    <message>
        <source>Broadleaf trees</source>
        <translation>활엽수</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>양초</translation>
    </message>
    <message>
        <source>Chequered tiles</source>
        <translation>체크무늬 바닥</translation>
    </message>
    <message>
        <source>Cobweb on the left</source>
        <translation>왼쪽 거미줄</translation>
    </message>
    <message>
        <source>Cobweb on the right</source>
        <translation>오른쪽 거미줄</translation>
    </message>
    <message>
        <source>Collapsed east end</source>
        <translation>무너진 동쪽 끝</translation>
    </message>
    <message>
        <source>Collapsed north end</source>
        <translation>무너진 북쪽 끝</translation>
    </message>
    <message>
        <source>Collapsed south end</source>
        <translation>무너진 남쪽 끝</translation>
    </message>
    <message>
        <source>Collapsed west end</source>
        <translation>무너진 서쪽 끝</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the left</source>
        <translation>갓돌: 왼쪽에 벽면 아래</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the left and a face&apos;s foot on the right</source>
        <translation>갓돌: 왼쪽에 벽면 아래, 오른쪽에 벽면 아래</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the left and a face&apos;s top on the right</source>
        <translation>갓돌: 왼쪽에 벽면 아래, 오른쪽에 벽면 위</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s foot on the right</source>
        <translation>갓돌: 오른쪽에 벽면 아래</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the left</source>
        <translation>갓돌: 왼쪽에 벽면 위</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the left and a face&apos;s foot on the right</source>
        <translation>갓돌: 왼쪽에 벽면 위, 오른쪽에 벽면 아래</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the left and a face&apos;s top on the right</source>
        <translation>갓돌: 왼쪽에 벽면 위, 오른쪽에 벽면 위</translation>
    </message>
    <message>
        <source>Coping with a face&apos;s top on the right</source>
        <translation>갓돌: 오른쪽에 벽면 위</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>균열</translation>
    </message>
    <message>
        <source>Dunes, far from walls</source>
        <translation>벽에서 먼 모래 언덕</translation>
    </message>
    <message>
        <source>Fallen leaves</source>
        <translation>낙엽</translation>
    </message>
    <message>
        <source>Falling diagonal</source>
        <translation>내려가는 대각선</translation>
    </message>
    <message>
        <source>Ferns in the damp</source>
        <translation>습한 곳의 고사리</translation>
    </message>
    <message>
        <source>Ferns on moss</source>
        <translation>이끼 위의 고사리</translation>
    </message>
    <message>
        <source>Field east of a road</source>
        <translation>길 동쪽의 밭</translation>
    </message>
    <message>
        <source>Field south of a road</source>
        <translation>길 남쪽의 밭</translation>
    </message>
    <message>
        <source>Flower meadows</source>
        <translation>꽃밭</translation>
    </message>
    <message>
        <source>Foot of a face, alone</source>
        <translation>벽면 아래, 단독</translation>
    </message>
    <message>
        <source>Foot of a face, left end</source>
        <translation>벽면 아래, 왼쪽 끝</translation>
    </message>
    <message>
        <source>Foot of a face, middle</source>
        <translation>벽면 아래, 가운데</translation>
    </message>
    <message>
        <source>Foot of a face, right end</source>
        <translation>벽면 아래, 오른쪽 끝</translation>
    </message>
    <message>
        <source>Fungi on the north ledge</source>
        <translation>북쪽 턱의 버섯</translation>
    </message>
    <message>
        <source>Fungi on the south ledge</source>
        <translation>남쪽 턱의 버섯</translation>
    </message>
    <message>
        <source>Gems and gold</source>
        <translation>보석과 금</translation>
    </message>
    <message>
        <source>Glowing toadstools</source>
        <translation>빛나는 버섯</translation>
    </message>
    <message>
        <source>Ivy on low faces</source>
        <translation>낮은 벽면의 담쟁이</translation>
    </message>
    <message>
        <source>Ivy on tall faces</source>
        <translation>높은 벽면의 담쟁이</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>등불</translation>
    </message>
    <message>
        <source>Large flagstones</source>
        <translation>큰 판석</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>왼쪽 변</translation>
    </message>
    <message>
        <source>Loose stones</source>
        <translation>흩어진 돌</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Moss on top</source>
        <translation>윗면의 이끼</translation>
    </message>
    <message>
        <source>Niches and chains</source>
        <translation>벽감과 사슬</translation>
    </message>
    <message>
        <source>Notch at bottom left</source>
        <translation>왼쪽 아래 안쪽 모서리</translation>
    </message>
    <message>
        <source>Notch at bottom right</source>
        <translation>오른쪽 아래 안쪽 모서리</translation>
    </message>
    <message>
        <source>Notch at top left</source>
        <translation>왼쪽 위 안쪽 모서리</translation>
    </message>
    <message>
        <source>Notch at top right</source>
        <translation>오른쪽 위 안쪽 모서리</translation>
    </message>
    <message>
        <source>Old paving</source>
        <translation>낡은 돌바닥</translation>
    </message>
    <message>
        <source>Passage from north to south</source>
        <translation>남북 방향 통로</translation>
    </message>
    <message>
        <source>Passage from west to east</source>
        <translation>동서 방향 통로</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>봉우리</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>자갈</translation>
    </message>
    <message>
        <source>Pines</source>
        <translation>소나무</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>갈대</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>오른쪽 변</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>물결</translation>
    </message>
    <message>
        <source>Rising diagonal</source>
        <translation>올라가는 대각선</translation>
    </message>
    <message>
        <source>Rocks off the shore</source>
        <translation>해안의 바위</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>꽃무늬 바닥</translation>
    </message>
    <message>
        <source>Rubble under walls</source>
        <translation>벽 아래의 잔해</translation>
    </message>
    <message>
        <source>Sand over old paving</source>
        <translation>낡은 돌바닥 위의 모래</translation>
    </message>
    <message>
        <source>Scree under walls</source>
        <translation>벽 아래의 돌무더기</translation>
    </message>
    <message>
        <source>Spires on the north ledge</source>
        <translation>북쪽 턱의 석순</translation>
    </message>
    <message>
        <source>Spires on the south ledge</source>
        <translation>남쪽 턱의 석순</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>돌</translation>
    </message>
    <message>
        <source>Summits</source>
        <translation>산꼭대기</translation>
    </message>
    <message>
        <source>Tall grass</source>
        <translation>키 큰 풀</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>위쪽 변</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>왼쪽 위 모서리</translation>
    </message>
    <message>
        <source>Top of a face, left end</source>
        <translation>벽면 위, 왼쪽 끝</translation>
    </message>
    <message>
        <source>Top of a face, middle</source>
        <translation>벽면 위, 가운데</translation>
    </message>
    <message>
        <source>Top of a face, right end</source>
        <translation>벽면 위, 오른쪽 끝</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>오른쪽 위 모서리</translation>
    </message>
    <message>
        <source>Top: edge east</source>
        <translation>윗면: 동 변</translation>
    </message>
    <message>
        <source>Top: edge east, south</source>
        <translation>윗면: 동, 남 변</translation>
    </message>
    <message>
        <source>Top: edge east, south, west</source>
        <translation>윗면: 동, 남, 서 변</translation>
    </message>
    <message>
        <source>Top: edge east, south; notch north-west</source>
        <translation>윗면: 동, 남 변; 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge east, west</source>
        <translation>윗면: 동, 서 변</translation>
    </message>
    <message>
        <source>Top: edge east; notch north-west</source>
        <translation>윗면: 동 변; 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge east; notch south-west</source>
        <translation>윗면: 동 변; 남서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge east; notch south-west, north-west</source>
        <translation>윗면: 동 변; 남서, 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge north</source>
        <translation>윗면: 북 변</translation>
    </message>
    <message>
        <source>Top: edge north, east</source>
        <translation>윗면: 북, 동 변</translation>
    </message>
    <message>
        <source>Top: edge north, east, south</source>
        <translation>윗면: 북, 동, 남 변</translation>
    </message>
    <message>
        <source>Top: edge north, east, south, west</source>
        <translation>윗면: 북, 동, 남, 서 변</translation>
    </message>
    <message>
        <source>Top: edge north, east, west</source>
        <translation>윗면: 북, 동, 서 변</translation>
    </message>
    <message>
        <source>Top: edge north, east; notch south-west</source>
        <translation>윗면: 북, 동 변; 남서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge north, south</source>
        <translation>윗면: 북, 남 변</translation>
    </message>
    <message>
        <source>Top: edge north, south, west</source>
        <translation>윗면: 북, 남, 서 변</translation>
    </message>
    <message>
        <source>Top: edge north, west</source>
        <translation>윗면: 북, 서 변</translation>
    </message>
    <message>
        <source>Top: edge north, west; notch south-east</source>
        <translation>윗면: 북, 서 변; 남동 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge north; notch south-east</source>
        <translation>윗면: 북 변; 남동 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge north; notch south-east, south-west</source>
        <translation>윗면: 북 변; 남동, 남서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge north; notch south-west</source>
        <translation>윗면: 북 변; 남서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge south</source>
        <translation>윗면: 남 변</translation>
    </message>
    <message>
        <source>Top: edge south, west</source>
        <translation>윗면: 남, 서 변</translation>
    </message>
    <message>
        <source>Top: edge south, west; notch north-east</source>
        <translation>윗면: 남, 서 변; 북동 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge south; notch north-east</source>
        <translation>윗면: 남 변; 북동 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge south; notch north-east, north-west</source>
        <translation>윗면: 남 변; 북동, 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge south; notch north-west</source>
        <translation>윗면: 남 변; 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge west</source>
        <translation>윗면: 서 변</translation>
    </message>
    <message>
        <source>Top: edge west; notch north-east</source>
        <translation>윗면: 서 변; 북동 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge west; notch north-east, south-east</source>
        <translation>윗면: 서 변; 북동, 남동 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: edge west; notch south-east</source>
        <translation>윗면: 서 변; 남동 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: middle</source>
        <translation>윗면: 가운데</translation>
    </message>
    <message>
        <source>Top: notch north-east</source>
        <translation>윗면: 북동 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch north-east, north-west</source>
        <translation>윗면: 북동, 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east</source>
        <translation>윗면: 북동, 남동 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east, north-west</source>
        <translation>윗면: 북동, 남동, 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east, south-west</source>
        <translation>윗면: 북동, 남동, 남서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-east, south-west, north-west</source>
        <translation>윗면: 북동, 남동, 남서, 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-west</source>
        <translation>윗면: 북동, 남서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch north-east, south-west, north-west</source>
        <translation>윗면: 북동, 남서, 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch north-west</source>
        <translation>윗면: 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch south-east</source>
        <translation>윗면: 남동 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch south-east, north-west</source>
        <translation>윗면: 남동, 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch south-east, south-west</source>
        <translation>윗면: 남동, 남서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch south-east, south-west, north-west</source>
        <translation>윗면: 남동, 남서, 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch south-west</source>
        <translation>윗면: 남서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Top: notch south-west, north-west</source>
        <translation>윗면: 남서, 북서 안쪽 모서리</translation>
    </message>
    <message>
        <source>Tufts</source>
        <translation>풀포기</translation>
    </message>
    <message>
        <source>Turning trees</source>
        <translation>단풍 든 나무</translation>
    </message>
    <message>
        <source>Vines</source>
        <translation>덩굴</translation>
    </message>
    <message>
        <source>Water lilies</source>
        <translation>수련</translation>
    </message>
    <message>
        <source>Weeds</source>
        <translation>잡초</translation>
    </message>
    <message>
        <source>Weeds in the damp</source>
        <translation>습한 곳의 잡초</translation>
    </message>
    <message>
        <source>Weeds on moss</source>
        <translation>이끼 위의 잡초</translation>
    </message>
    <message>
        <source>Window with a shaft of light</source>
        <translation>빛줄기가 드는 창</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>퀘스트</translation>
    </message>
    <message>
        <source>A whole game: an overworld, caves and two dungeons with a boss.</source>
        <translation>월드맵, 동굴, 보스가 있는 던전 두 개로 이루어진 게임 전체입니다.</translation>
    </message>
    <message>
        <source>Deep cave</source>
        <translation>깊은 동굴</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>신전</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>성채</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>폭탄</translation>
    </message>
    <message>
        <source>Cracked rock</source>
        <translation>금 간 바위</translation>
    </message>
    <message>
        <source>Small key</source>
        <translation>작은 열쇠</translation>
    </message>
    <message>
        <source>Small door</source>
        <translation>작은 문</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>레버</translation>
    </message>
    <message>
        <source>Closed gate</source>
        <translation>닫힌 게이트</translation>
    </message>
    <message>
        <source>Open gate</source>
        <translation>열린 게이트</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>장벽</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>초원</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>광산</translation>
    </message>
    <message>
        <source>Crosscut</source>
        <translation>연결 갱도</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>움푹한 길</translation>
    </message>
    <message>
        <source>Sluice</source>
        <translation>수로</translation>
    </message>
    <message>
        <source>Bat roost</source>
        <translation>박쥐 둥지</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>야영지</translation>
    </message>
    <message>
        <source>Caved-in drift</source>
        <translation>무너진 갱도</translation>
    </message>
    <message>
        <source>Corner chute</source>
        <translation>모퉁이 낙하로</translation>
    </message>
    <message>
        <source>Deep landing</source>
        <translation>깊은 착지대</translation>
    </message>
    <message>
        <source>Flooded drift</source>
        <translation>침수된 갱도</translation>
    </message>
    <message>
        <source>Forgotten shrine</source>
        <translation>잊힌 사당</translation>
    </message>
    <message>
        <source>Guarded hoard</source>
        <translation>파수꾼의 보물</translation>
    </message>
    <message>
        <source>Hanging rock</source>
        <translation>매달린 바위</translation>
    </message>
    <message>
        <source>Hidden seam</source>
        <translation>숨은 광맥</translation>
    </message>
    <message>
        <source>High shelf</source>
        <translation>높은 바위 턱</translation>
    </message>
    <message>
        <source>Ladder shaft</source>
        <translation>사다리 수직 갱도</translation>
    </message>
    <message>
        <source>Low crawl</source>
        <translation>낮은 통로</translation>
    </message>
    <message>
        <source>Lower gate</source>
        <translation>아래쪽 게이트</translation>
    </message>
    <message>
        <source>Old gallery</source>
        <translation>옛 갱도</translation>
    </message>
    <message>
        <source>Open shaft</source>
        <translation>트인 수직 갱도</translation>
    </message>
    <message>
        <source>Ore pocket</source>
        <translation>광석 구덩이</translation>
    </message>
    <message>
        <source>Pit props</source>
        <translation>갱목</translation>
    </message>
    <message>
        <source>Pithead</source>
        <translation>갱구</translation>
    </message>
    <message>
        <source>Plank bridge</source>
        <translation>널다리</translation>
    </message>
    <message>
        <source>Powder store</source>
        <translation>화약고</translation>
    </message>
    <message>
        <source>Rockfall</source>
        <translation>낙석</translation>
    </message>
    <message>
        <source>Scaffold</source>
        <translation>비계</translation>
    </message>
    <message>
        <source>Spike run</source>
        <translation>가시 통로</translation>
    </message>
    <message>
        <source>Spiked rim</source>
        <translation>가시 돋친 가장자리</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>종유석</translation>
    </message>
    <message>
        <source>Stepped stope</source>
        <translation>계단식 채굴장</translation>
    </message>
    <message>
        <source>Stone pillars</source>
        <translation>돌기둥</translation>
    </message>
    <message>
        <source>Sump</source>
        <translation>집수정</translation>
    </message>
    <message>
        <source>Sunken door</source>
        <translation>내려앉은 문</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>바닥 문</translation>
    </message>
    <message>
        <source>Two levels</source>
        <translation>복층</translation>
    </message>
    <message>
        <source>Winch house</source>
        <translation>권양기실</translation>
    </message>
    <message>
        <source>Winze</source>
        <translation>갱내 수직굴</translation>
    </message>
    <message>
        <source>Back wall</source>
        <translation>배경 벽</translation>
    </message>
    <message>
        <source>Flooded features</source>
        <translation>물에 잠긴 지물</translation>
    </message>
    <message>
        <source>Pond beds</source>
        <translation>연못 바닥</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>하늘</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>지지대</translation>
    </message>
    <message>
        <source>Timbers</source>
        <translation>버팀목</translation>
    </message>
    <message>
        <source>Below a feature with water on the left</source>
        <translation>왼쪽에 물이 있는 지물 아래</translation>
    </message>
    <message>
        <source>Below a feature with water on the right</source>
        <translation>오른쪽에 물이 있는 지물 아래</translation>
    </message>
    <message>
        <source>Bracket on the left</source>
        <translation>왼쪽 받침대</translation>
    </message>
    <message>
        <source>Bracket on the right</source>
        <translation>오른쪽 받침대</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>덤불</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>구름</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>수정 결정</translation>
    </message>
    <message>
        <source>Deep water on the left</source>
        <translation>왼쪽 깊은 물</translation>
    </message>
    <message>
        <source>Deep water on the right</source>
        <translation>오른쪽 깊은 물</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>지평선</translation>
    </message>
    <message>
        <source>Horizon up to 12 rows</source>
        <translation>지평선(최대 12행)</translation>
    </message>
    <message>
        <source>Horizon up to 16 rows</source>
        <translation>지평선(최대 16행)</translation>
    </message>
    <message>
        <source>Horizon up to 20 rows</source>
        <translation>지평선(최대 20행)</translation>
    </message>
    <message>
        <source>Horizon up to 24 rows</source>
        <translation>지평선(최대 24행)</translation>
    </message>
    <message>
        <source>Horizon up to 4 rows</source>
        <translation>지평선(최대 4행)</translation>
    </message>
    <message>
        <source>Horizon up to 8 rows</source>
        <translation>지평선(최대 8행)</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>기둥</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>뿌리</translation>
    </message>
    <message>
        <source>Shaft</source>
        <translation>수직 갱도</translation>
    </message>
    <message>
        <source>Surface on the left</source>
        <translation>왼쪽 수면</translation>
    </message>
    <message>
        <source>Surface on the right</source>
        <translation>오른쪽 수면</translation>
    </message>
    <message>
        <source>Timber of 2 cells</source>
        <translation>2칸 버팀목</translation>
    </message>
    <message>
        <source>Timber of 3 cells</source>
        <translation>3칸 버팀목</translation>
    </message>
    <message>
        <source>Timber of 4 cells</source>
        <translation>4칸 버팀목</translation>
    </message>
    <message>
        <source>Timber of 5 cells</source>
        <translation>5칸 버팀목</translation>
    </message>
    <message>
        <source>Timber of 6 cells</source>
        <translation>6칸 버팀목</translation>
    </message>
    <message>
        <source>Timber of 7 cells</source>
        <translation>7칸 버팀목</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>독버섯</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>물속</translation>
    </message>
    <message>
        <source>Left to right over pits and cliffs, with secrets to find.</source>
        <translation>왼쪽에서 오른쪽으로 구덩이와 절벽을 넘으며 비밀을 찾습니다.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>광산</translation>
    </message>
    <message>
        <source>Down through a grid of rooms, past spikes, to the exit.</source>
        <translation>격자로 놓인 방과 가시를 지나 출구까지 내려갑니다.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>발판</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>사다리</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>가시</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>상점</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>입구</translation>
    </message>
    <message>
        <source>Temple key</source>
        <translation>신전 열쇠</translation>
    </message>
</context>
<context>
    <name>Mapwright</name>
    <message>
        <source>%1 stands where nobody can walk.</source>
        <translation>%1: 걸을 수 없는 곳에 있습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be reached from the start.</source>
        <translation>시작점에서 %1에 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>레벨에 시작점이 없습니다.</translation>
    </message>
    <message>
        <source>This is a second start; only the first one is checked.</source>
        <translation>시작점이 중복됩니다. 첫 번째 시작점만 검사합니다.</translation>
    </message>
    <message>
        <source>The level has no exit.</source>
        <translation>레벨에 출구가 없습니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>&quot;%1&quot; 레이어가 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>&quot;%1&quot; 레이어가 숨겨져 있습니다.</translation>
    </message>
    <message>
        <source>A project can have at most %1 terrains.</source>
        <translation>프로젝트의 지형은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>A project needs at least one ground terrain.</source>
        <translation>프로젝트에는 지면 지형이 하나 이상 필요합니다.</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; is empty or already in use.</source>
        <translation>&quot;%1&quot; 유형은 비어 있거나 이미 사용 중입니다.</translation>
    </message>
    <message>
        <source>Each level needs a name of its own.</source>
        <translation>레벨마다 고유한 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>A size of %1×%2 would cut off hand edits</source>
        <translation>크기를 %1×%2(으)로 바꾸면 직접 편집한 내용이 잘립니다</translation>
    </message>
    <message>
        <source>cannot be read: it is not a plain file</source>
        <translation>읽을 수 없습니다: 일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>크기 제한(%1 MiB)을 넘습니다</translation>
    </message>
    <message>
        <source>cannot be written: the folder %1 cannot be made</source>
        <translation>쓸 수 없습니다: %1 폴더를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>cannot be written: it is not a plain file</source>
        <translation>쓸 수 없습니다: 일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>메모리가 부족합니다</translation>
    </message>
    <message>
        <source>a project is saved, not exported</source>
        <translation>프로젝트는 내보내기가 아니라 저장을 해야 합니다</translation>
    </message>
    <message>
        <source>there are more rows than the level&apos;s %1</source>
        <translation>행이 레벨의 %1행보다 많습니다</translation>
    </message>
    <message>
        <source>there are more cells than the level&apos;s %1</source>
        <translation>칸이 레벨의 %1칸보다 많습니다</translation>
    </message>
    <message>
        <source>cell %1,%2 holds something that cannot be there</source>
        <translation>%1,%2 칸에 놓일 수 없는 것이 있습니다</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>필요한 값: %1</translation>
    </message>
    <message>
        <source>a tile such as 1:24</source>
        <translation>1:24 형식의 타일</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not valid JSON (%3)</source>
        <translation>%1행 %2열: 올바른 JSON이 아닙니다(%3)</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>객체</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>a text that is not empty</source>
        <translation>비어 있지 않은 텍스트</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1~%2 범위의 정수</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1~%2 범위의 숫자</translation>
    </message>
    <message>
        <source>a colour such as #40a0ff</source>
        <translation>#40a0ff 형식의 색상</translation>
    </message>
    <message>
        <source>a list of two numbers</source>
        <translation>숫자 두 개의 목록</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>missing; expected %1</source>
        <translation>값이 없습니다. 필요한 값: %1</translation>
    </message>
    <message>
        <source>groups are nested deeper than the limit of %1</source>
        <translation>그룹 중첩이 제한(%1단계)을 넘습니다</translation>
    </message>
    <message>
        <source>this is used twice</source>
        <translation>중복해서 사용되었습니다</translation>
    </message>
    <message>
        <source>a generated object has no id</source>
        <translation>생성된 오브젝트에 ID가 없습니다</translation>
    </message>
    <message>
        <source>at least one turn must be allowed</source>
        <translation>회전 방향을 하나 이상 허용해야 합니다</translation>
    </message>
    <message>
        <source>one visible character that nothing else uses</source>
        <translation>다른 곳에서 쓰지 않는, 눈에 보이는 문자 하나</translation>
    </message>
    <message>
        <source>the id of a ground</source>
        <translation>지면의 ID</translation>
    </message>
    <message>
        <source>this is not a Mapwright project: it has no formatVersion number</source>
        <translation>Mapwright 프로젝트가 아닙니다: formatVersion 번호가 없습니다</translation>
    </message>
    <message>
        <source>it has format version %1, from a newer Mapwright; this one reads up to version %2</source>
        <translation>더 새로운 Mapwright의 형식(버전 %1)입니다. 이 프로그램은 버전 %2까지 읽습니다</translation>
    </message>
    <message>
        <source>a project needs at least one level</source>
        <translation>프로젝트에는 레벨이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>an unsigned 64-bit number in quotes</source>
        <translation>따옴표로 감싼 부호 없는 64비트 정수</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>%1행 %2열: %3</translation>
    </message>
    <message>
        <source>a level is at most %1×%1 cells</source>
        <translation>레벨은 최대 %1×%1칸입니다</translation>
    </message>
    <message>
        <source>there is no map in it</source>
        <translation>맵이 들어 있지 않습니다</translation>
    </message>
    <message>
        <source>the character %1 is not in the legend</source>
        <translation>%1 문자는 범례에 없습니다</translation>
    </message>
    <message>
        <source>the project has no walkable ground to put under it</source>
        <translation>그 아래에 놓을, 걸을 수 있는 지면이 프로젝트에 없습니다</translation>
    </message>
    <message>
        <source>this falls on %1,%2, outside the level of %3×%4 cells</source>
        <translation>위치(%1,%2)가 %3×%4칸 레벨을 벗어납니다</translation>
    </message>
    <message>
        <source>the level uses tileset %1, which the project does not have</source>
        <translation>레벨이 사용하는 %1번 타일셋이 프로젝트에 없습니다</translation>
    </message>
    <message>
        <source>the level uses tile %1, which tileset %2 does not have</source>
        <translation>레벨이 사용하는 %1번 타일이 %2 타일셋에 없습니다</translation>
    </message>
    <message>
        <source>a name or a text holds a control character, which XML cannot store</source>
        <translation>이름이나 텍스트에 XML에 저장할 수 없는 제어 문자가 있습니다</translation>
    </message>
    <message>
        <source>it declares the parameter &quot;%1&quot; twice</source>
        <translation>&quot;%1&quot; 매개변수를 두 번 선언합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not made of lower-case letters, digits and underscores</source>
        <translation>&quot;%1&quot;에는 소문자, 숫자, 밑줄만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>its default size is not one that a level can have</source>
        <translation>기본 크기가 레벨에 쓸 수 없는 크기입니다</translation>
    </message>
    <message>
        <source>The plugin %1 was not loaded: %2</source>
        <translation>%1 플러그인을 불러오지 못했습니다: %2</translation>
    </message>
    <message>
        <source>it holds no generator</source>
        <translation>생성기가 들어 있지 않습니다</translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;; none is installed</source>
        <translation>&quot;%1&quot; 생성기가 없습니다. 설치된 생성기가 하나도 없습니다</translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;; installed are %2</source>
        <translation>&quot;%1&quot; 생성기가 없습니다. 설치된 생성기: %2</translation>
    </message>
    <message>
        <source>it threw an unknown exception</source>
        <translation>알 수 없는 예외가 발생했습니다</translation>
    </message>
    <message>
        <source>a percentage from %1 to %2</source>
        <translation>%1~%2 범위의 백분율</translation>
    </message>
    <message>
        <source>%1 must be %2, not &quot;%3&quot;</source>
        <translation>%1에 &quot;%3&quot; 값은 쓸 수 없습니다. 필요한 값: %2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>단계 %1: %2</translation>
    </message>
    <message>
        <source>Step %1 was set up with version %2 of its generator and ran with version %3, so a seed may give another level.</source>
        <translation>%1 단계는 생성기 버전 %2에서 설정되었지만 버전 %3에서 실행되어, 같은 시드라도 다른 레벨이 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>The generator &quot;%1&quot; failed: %2</source>
        <translation>&quot;%1&quot; 생성기가 실패했습니다: %2</translation>
    </message>
    <message>
        <source>it reads the parameter &quot;%1&quot;, which it does not declare</source>
        <translation>선언하지 않은 &quot;%1&quot; 매개변수를 읽습니다</translation>
    </message>
    <message>
        <source>it changed the size of its cells</source>
        <translation>격자의 크기를 바꾸었습니다</translation>
    </message>
    <message>
        <source>it made a cell that the project&apos;s terrains do not allow</source>
        <translation>프로젝트의 지형이 허용하지 않는 칸을 만들었습니다</translation>
    </message>
    <message>
        <source>the picture would be %1×%2 pixels, and the limit is %3 a side and %4 million in all; use a scale of %5 or less</source>
        <translation>이미지가 %1×%2픽셀이 되는데, 제한은 한 변 %3픽셀, 전체 %4메가픽셀입니다. 배율을 %5 이하로 낮추세요</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>기존 파일을 덮어쓸까요?</translation>
    </message>
    <message>
        <source>&amp;Hide the panels</source>
        <translation>패널 숨기기(&amp;H)</translation>
    </message>
    <message>
        <source>Reset the &amp;layout</source>
        <translation>레이아웃 초기화(&amp;L)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>패널(&amp;N)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>작업 내역</translation>
    </message>
    <message>
        <source>Before any edit</source>
        <translation>편집 전</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>팔레트</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>생성기</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>미니맵</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>좌우 뒤집기</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>상하 뒤집기</translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation>시계 방향으로 회전</translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation>시계 반대 방향으로 회전</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Invert selection</source>
        <translation>선택 반전(&amp;I)</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>선택 해제(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel or deselect</source>
        <translation>취소 또는 선택 해제</translation>
    </message>
    <message>
        <source>Terrains and entity types…</source>
        <translation>지형 및 엔티티 유형…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>환경 설정(&amp;F)…</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>내보내지 못했습니다.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1에 내보냈습니다</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>새 프로젝트(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>내보내기(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport as…</source>
        <translation>다른 이름으로 내보내기(&amp;X)…</translation>
    </message>
    <message>
        <source>Export all &amp;levels…</source>
        <translation>모든 레벨 내보내기(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Regenerate</source>
        <translation>다시 생성(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New seed</source>
        <translation>새 시드(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Stop generating</source>
        <translation>생성 중지(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;First frame</source>
        <translation>첫 프레임(&amp;F)</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>이전 프레임</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>재생/일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>다음 프레임</translation>
    </message>
    <message>
        <source>&amp;Back to the level</source>
        <translation>레벨로 돌아가기(&amp;B)</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>New terrain layer</source>
        <translation>새 지형 레이어</translation>
    </message>
    <message>
        <source>New tile layer</source>
        <translation>새 타일 레이어</translation>
    </message>
    <message>
        <source>New object layer</source>
        <translation>새 오브젝트 레이어</translation>
    </message>
    <message>
        <source>New image layer…</source>
        <translation>새 이미지 레이어…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>파일을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>새 그룹</translation>
    </message>
    <message>
        <source>&amp;Duplicate layer</source>
        <translation>레이어 복제(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>레이어 복제</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>레이어 삭제</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>레이어 이동</translation>
    </message>
    <message>
        <source>&amp;Raise layer</source>
        <translation>레이어 올리기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower layer</source>
        <translation>레이어 내리기(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide layer</source>
        <translation>레이어 표시/숨기기</translation>
    </message>
    <message>
        <source>Lock or unlock layer</source>
        <translation>레이어 잠금/잠금 해제</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>레벨 복제</translation>
    </message>
    <message>
        <source>Rename level</source>
        <translation>레벨 이름 바꾸기</translation>
    </message>
    <message>
        <source>Delete level</source>
        <translation>레벨 삭제</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>새 레벨</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>새 레벨(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate level</source>
        <translation>레벨 복제(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me level…</source>
        <translation>레벨 이름 바꾸기(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Resize level…</source>
        <translation>레벨 크기 조정(&amp;R)…</translation>
    </message>
    <message>
        <source>Resize level</source>
        <translation>레벨 크기 조정</translation>
    </message>
    <message>
        <source>&amp;Crop to the selection</source>
        <translation>선택 영역으로 자르기(&amp;C)</translation>
    </message>
    <message>
        <source>Crop level</source>
        <translation>레벨 자르기</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>이전 레벨</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>레벨(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>레이어(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>생성(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Mapwright</source>
        <translation>Mapwright 정보(&amp;A)</translation>
    </message>
    <message>
        <source>An editor for tile levels that are part generated, part painted.
The code is under the MIT licence, and the built-in art is CC0.</source>
        <translation>자동 생성과 손 그리기를 함께 쓰는 타일 레벨 편집기입니다.
코드는 MIT 라이선스, 내장 아트는 CC0을 따릅니다.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Your work could not be kept for recovery, so save it soon. %1</source>
        <translation>복구용 사본을 보관하지 못했으니 빨리 저장하세요. %1</translation>
    </message>
    <message>
        <source>%1 has changed on disk. A reload can be undone.</source>
        <translation>디스크의 %1 파일이 변경되었습니다. 다시 불러와도 실행 취소할 수 있습니다.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>내 버전 유지</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>저장하지 않으면 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Save over it?</source>
        <translation>디스크의 %1 파일이 변경되었습니다. 덮어쓸까요?</translation>
    </message>
    <message>
        <source>The project could not be saved. It is still open, and the old file is as it was.</source>
        <translation>프로젝트를 저장하지 못했습니다. 프로젝트는 계속 열려 있고 기존 파일도 그대로입니다.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장됨</translation>
    </message>
    <message>
        <source>Mapwright closed unexpectedly with unsaved work in %1, from %2.</source>
        <translation>Mapwright가 비정상 종료되어 %1에 저장하지 않은 작업이 남아 있습니다(%2).</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>작업을 복구하지 못했습니다.</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>브러시 크게</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>브러시 작게</translation>
    </message>
    <message>
        <source>&amp;Command palette…</source>
        <translation>명령 팔레트(&amp;C)…</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>실제 크기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit the level</source>
        <translation>레벨 전체 보기(&amp;F)</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>아트</translation>
    </message>
    <message>
        <source>Terrain colours</source>
        <translation>지형 색상</translation>
    </message>
    <message>
        <source>Mask numbers</source>
        <translation>마스크 번호</translation>
    </message>
    <message>
        <source>Show the &amp;grid</source>
        <translation>격자 표시(&amp;G)</translation>
    </message>
    <message>
        <source>Show which cells are &amp;paint</source>
        <translation>직접 그린 칸 표시(&amp;P)</translation>
    </message>
    <message>
        <source>Show the &amp;route and cut-off areas</source>
        <translation>경로 및 단절된 영역 표시(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Dim the other layers</source>
        <translation>다른 레이어 흐리게(&amp;D)</translation>
    </message>
    <message>
        <source>Level canvas</source>
        <translation>레벨 캔버스</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>명령 팔레트</translation>
    </message>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>명령 이름 입력</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Each level gets a file with its own name.</source>
        <translation>레벨마다 그 이름으로 파일이 만들어집니다.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Tiled 맵 (TMX)</translation>
    </message>
    <message>
        <source>Tiled JSON map (TMJ)</source>
        <translation>Tiled JSON 맵 (TMJ)</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>이미지 (PNG)</translation>
    </message>
    <message>
        <source>Text map</source>
        <translation>텍스트 맵</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>CSV, which every engine reads</source>
        <translation>CSV (모든 엔진에서 지원)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Export all levels</source>
        <translation>모든 레벨 내보내기</translation>
    </message>
    <message>
        <source>Export level</source>
        <translation>레벨 내보내기</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>이미지 선택</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Terrains and entity types</source>
        <translation>지형 및 엔티티 유형</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Entity types</source>
        <translation>엔티티 유형</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Ground, such as sand or lava…</source>
        <translation>지면(모래, 용암 등)…</translation>
    </message>
    <message>
        <source>Feature on the ground, such as rocks…</source>
        <translation>지면 위의 지물(바위 등)…</translation>
    </message>
    <message>
        <source>Entity type…</source>
        <translation>엔티티 유형…</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>지형 추가</translation>
    </message>
    <message>
        <source>Add entity type</source>
        <translation>엔티티 유형 추가</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>비워 두기</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in use. What should take its place?</source>
        <translation>&quot;%1&quot; 항목은 사용 중입니다. 무엇으로 바꿀까요?</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>바꿀 항목</translation>
    </message>
    <message>
        <source>Delete terrain</source>
        <translation>지형 삭제</translation>
    </message>
    <message>
        <source>Delete entity type</source>
        <translation>엔티티 유형 삭제</translation>
    </message>
    <message>
        <source>Choose an icon</source>
        <translation>아이콘 선택</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Enter one visible character that nothing else uses.</source>
        <translation>다른 곳에서 쓰지 않는, 눈에 보이는 문자 하나를 입력하세요.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>문자</translation>
    </message>
    <message>
        <source>Represents it in text maps</source>
        <translation>텍스트 맵에서 이 항목을 나타냅니다</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>아이콘</translation>
    </message>
    <message>
        <source>No icon</source>
        <translation>아이콘 없음</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>Drawn where the theme has no art for this terrain</source>
        <translation>테마에 이 지형의 아트가 없을 때 그려집니다</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>통행 가능</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>받침 지면</translation>
    </message>
    <message>
        <source>The ground that is put under it if the cell&apos;s own ground is not allowed</source>
        <translation>칸의 원래 지면이 맞지 않을 때 함께 놓이는 지면</translation>
    </message>
    <message>
        <source>Press Add to make an entity type.</source>
        <translation>추가를 눌러 엔티티 유형을 만드세요.</translation>
    </message>
    <message>
        <source>Drawn in place of the theme&apos;s sprite</source>
        <translation>테마의 스프라이트 대신 그려집니다</translation>
    </message>
    <message>
        <source>Exported type</source>
        <translation>내보낼 유형</translation>
    </message>
    <message>
        <source>What your game sees as the type of these objects</source>
        <translation>게임에서 이 오브젝트의 유형으로 읽는 값</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>How the checks treat it</source>
        <translation>검사할 때 무엇으로 취급할지 정합니다</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작점</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>출구</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>잠긴 문</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Width and height in cells</source>
        <translation>너비와 높이(칸 단위)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>The language changes when Mapwright next starts.</source>
        <translation>언어는 Mapwright를 다음에 시작할 때 바뀝니다.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>화면 모드</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>백업 수</translation>
    </message>
    <message>
        <source>How many earlier saves are kept beside a project</source>
        <translation>프로젝트 옆에 보관할 이전 저장본의 수</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>예/아니요</translation>
    </message>
    <message>
        <source>One of a list</source>
        <translation>목록에서 선택</translation>
    </message>
    <message>
        <source>Object reference</source>
        <translation>오브젝트 참조</translation>
    </message>
    <message>
        <source>One choice on each line</source>
        <translation>한 줄에 하나씩 입력</translation>
    </message>
    <message>
        <source>There is a property with this name.</source>
        <translation>같은 이름의 속성이 있습니다.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>속성 추가</translation>
    </message>
    <message>
        <source>Change property</source>
        <translation>속성 변경</translation>
    </message>
    <message>
        <source>This cuts off some of your edits.</source>
        <translation>편집한 내용 일부가 잘립니다.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>오른쪽 위</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>왼쪽 아래</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>오른쪽 아래</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>기준점</translation>
    </message>
    <message>
        <source>The part of the level that stays in place</source>
        <translation>레벨에서 제자리에 남는 부분</translation>
    </message>
    <message>
        <source>Choose a command, then press its new keys in the box.</source>
        <translation>명령을 고른 뒤 입력란에서 새 키를 누르세요.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translation>단축키 없음</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>모두 초기화</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had these keys, and now has none.</source>
        <translation>이 키를 쓰던 &quot;%1&quot; 명령은 이제 단축키가 없습니다.</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>다시 생성</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>새 시드</translation>
    </message>
    <message>
        <source>Replaying the generator…</source>
        <translation>생성 과정을 재현하는 중…</translation>
    </message>
    <message>
        <source>An editor for tile levels that are part generated, part painted.</source>
        <translation>자동 생성과 손 그리기를 함께 쓰는 타일 레벨 편집기입니다.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>This generator is not installed. The level is as it was saved, and can be edited but not rerolled.</source>
        <translation>이 생성기가 설치되어 있지 않습니다. 레벨은 저장된 그대로이며, 편집할 수는 있지만 다시 생성할 수는 없습니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same level.</source>
        <translation>시드와 설정이 같으면 항상 같은 레벨이 나옵니다.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>시드는 0~%1 범위의 정수입니다.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>추가 설정</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>삭제됨</translation>
    </message>
    <message>
        <source>What to inspect</source>
        <translation>살펴볼 대상</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Nothing is selected. Click an entity or a shape with the Select objects tool.</source>
        <translation>선택한 것이 없습니다. 오브젝트 선택 도구로 엔티티나 도형을 클릭하세요.</translation>
    </message>
    <message>
        <source>Add a layer in the Layers panel.</source>
        <translation>레이어 패널에서 레이어를 추가하세요.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>표시</translation>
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
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>픽셀 단위</translation>
    </message>
    <message>
        <source>How the level looks. Changing it changes no terrain.</source>
        <translation>레벨의 겉모습입니다. 바꿔도 지형은 그대로입니다.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>숨김</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>잠기지 않음</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>레이어 이름 바꾸기</translation>
    </message>
    <message>
        <source>This level has no layers. Add one with the + button.</source>
        <translation>이 레벨에는 레이어가 없습니다. + 버튼으로 추가하세요.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>열린 레벨</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>레벨 이동</translation>
    </message>
    <message>
        <source>Tool options</source>
        <translation>도구 옵션</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>도형</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>직선</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>타원</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>채움</translation>
    </message>
    <message>
        <source>The brush&apos;s width in cells</source>
        <translation>브러시 너비(칸 단위)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>원형</translation>
    </message>
    <message>
        <source>A round brush, or else a square one</source>
        <translation>켜면 원형, 끄면 사각형 브러시입니다</translation>
    </message>
    <message>
        <source>Mirror ↔</source>
        <translation>대칭 ↔</translation>
    </message>
    <message>
        <source>Also paint the mirror image, left to right</source>
        <translation>좌우 대칭으로도 그립니다</translation>
    </message>
    <message>
        <source>Mirror ↕</source>
        <translation>대칭 ↕</translation>
    </message>
    <message>
        <source>Also paint the mirror image, top to bottom</source>
        <translation>상하 대칭으로도 그립니다</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>밀도</translation>
    </message>
    <message>
        <source>The percentage of cells that get any paint</source>
        <translation>실제로 그려지는 칸의 비율</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>Give each cell one of the chosen tiles at random</source>
        <translation>선택한 타일 중 하나를 칸마다 무작위로 놓습니다</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Replace the terrain&apos;s own autotile, and keep that through a reroll. Alt-click picks an autotile.</source>
        <translation>지형의 오토타일을 대체하며, 다시 생성해도 유지됩니다. Alt+클릭으로 오토타일을 추출합니다.</translation>
    </message>
    <message>
        <source>Keep the ground</source>
        <translation>지면 유지</translation>
    </message>
    <message>
        <source>Erase only what stands on the ground, such as trees and doors</source>
        <translation>나무나 문처럼 지면 위에 있는 것만 지웁니다</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>모든 레이어</translation>
    </message>
    <message>
        <source>Move, copy and delete on every visible, unlocked layer, not just the current one</source>
        <translation>현재 레이어뿐 아니라 표시 중이고 잠기지 않은 모든 레이어에서 이동, 복사, 삭제합니다</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>점</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>다각형</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>폴리라인</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>스냅</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>칸</translation>
    </message>
    <message>
        <source>Half cells</source>
        <translation>1/2칸</translation>
    </message>
    <message>
        <source>Quarter cells</source>
        <translation>1/4칸</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>엔티티</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Playable</source>
        <translation>플레이 가능</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Change name or type…</source>
        <translation>이름 또는 유형 변경…</translation>
    </message>
    <message>
        <source>Clear reference</source>
        <translation>참조 지우기</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>기본값으로 초기화</translation>
    </message>
    <message>
        <source>Remove property</source>
        <translation>속성 제거</translation>
    </message>
    <message>
        <source>Press + to add a value for your game to read.</source>
        <translation>+를 눌러 게임에서 읽을 값을 추가하세요.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Drag for a block of tiles. Ctrl-click adds more.</source>
        <translation>드래그로 여러 타일을 선택하고, Ctrl+클릭으로 추가합니다.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>프레임 %1 / %2</translation>
    </message>
    <message>
        <source>Generate a level, paint over it, and reroll without losing a stroke.</source>
        <translation>레벨을 생성하고 그 위에 그리세요. 다시 생성해도 그린 것은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Start a new level</source>
        <translation>새 레벨 시작</translation>
    </message>
    <message>
        <source>Shift-click: all matching cells</source>
        <translation>Shift+클릭: 같은 칸 모두</translation>
    </message>
    <message>
        <source>Shift: square, circle or straight</source>
        <translation>Shift: 정사각형, 원, 각도 고정</translation>
    </message>
    <message>
        <source>Click: pick a terrain, tile or entity</source>
        <translation>클릭: 지형, 타일, 엔티티 추출</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>도형</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>스포이트</translation>
    </message>
    <message>
        <source>Shift-click: line</source>
        <translation>Shift+클릭: 직선</translation>
    </message>
    <message>
        <source>X, Y: flip</source>
        <translation>X, Y: 뒤집기</translation>
    </message>
    <message>
        <source>Z: rotate</source>
        <translation>Z: 회전</translation>
    </message>
    <message>
        <source>Choose a terrain, tile or object layer to erase on.</source>
        <translation>지우개를 쓸 지형, 타일 또는 오브젝트 레이어를 선택하세요.</translation>
    </message>
    <message>
        <source>Terrain brush</source>
        <translation>지형 브러시</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>스탬프</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Revert to generated</source>
        <translation>생성 결과로 되돌리기</translation>
    </message>
    <message>
        <source>Alt-click: pick</source>
        <translation>Alt+클릭: 추출</translation>
    </message>
    <message>
        <source>Right-drag: capture a stamp</source>
        <translation>우클릭 드래그: 스탬프 캡처</translation>
    </message>
    <message>
        <source>Choose tiles in the Tiles panel first, or right-drag to capture some.</source>
        <translation>먼저 타일 패널에서 타일을 고르거나 우클릭 드래그로 캡처하세요.</translation>
    </message>
    <message>
        <source>There is nothing on this layer to capture there.</source>
        <translation>이 레이어의 그 위치에는 캡처할 것이 없습니다.</translation>
    </message>
    <message>
        <source>The selection holds nothing on a visible, unlocked layer.</source>
        <translation>표시 중이고 잠기지 않은 레이어의 선택 영역에 아무것도 없습니다.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Click: place</source>
        <translation>클릭: 배치</translation>
    </message>
    <message>
        <source>Drag: move</source>
        <translation>드래그: 이동</translation>
    </message>
    <message>
        <source>Right-click: delete</source>
        <translation>우클릭: 삭제</translation>
    </message>
    <message>
        <source>The project has no entity types. Add one with the Palette panel&apos;s Edit button.</source>
        <translation>프로젝트에 엔티티 유형이 없습니다. 팔레트 패널의 편집 버튼으로 추가하세요.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Place entity</source>
        <translation>엔티티 배치</translation>
    </message>
    <message>
        <source>Place entities</source>
        <translation>엔티티 배치</translation>
    </message>
    <message>
        <source>Click: paste</source>
        <translation>클릭: 놓기</translation>
    </message>
    <message>
        <source>Shift-click: paste and continue</source>
        <translation>Shift+클릭: 놓고 계속</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc: 취소</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Choose an object</source>
        <translation>오브젝트 지정</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>점 이동</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 조정</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Double-click an edge: add a point</source>
        <translation>변 더블 클릭: 점 추가</translation>
    </message>
    <message>
        <source>Right-click a point: remove it</source>
        <translation>점 우클릭: 제거</translation>
    </message>
    <message>
        <source>Ctrl-drag: toggle snapping</source>
        <translation>Ctrl+드래그: 스냅 전환</translation>
    </message>
    <message>
        <source>Shift: add</source>
        <translation>Shift: 추가</translation>
    </message>
    <message>
        <source>Ctrl: subtract</source>
        <translation>Ctrl: 빼기</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>점 추가</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>점 제거</translation>
    </message>
    <message>
        <source>Select objects</source>
        <translation>오브젝트 선택</translation>
    </message>
    <message>
        <source>Rectangle select</source>
        <translation>사각형 선택</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>마술봉</translation>
    </message>
    <message>
        <source>Select same tile</source>
        <translation>같은 타일 선택</translation>
    </message>
    <message>
        <source>Drag the selection: move</source>
        <translation>선택 영역 드래그: 이동</translation>
    </message>
    <message>
        <source>Ctrl: toggle snapping</source>
        <translation>Ctrl: 스냅 전환</translation>
    </message>
    <message>
        <source>Click: add a point</source>
        <translation>클릭: 점 추가</translation>
    </message>
    <message>
        <source>Double-click or Enter: finish</source>
        <translation>더블 클릭 또는 Enter: 완료</translation>
    </message>
    <message>
        <source>Drag: draw</source>
        <translation>드래그: 그리기</translation>
    </message>
    <message>
        <source>Draw object</source>
        <translation>오브젝트 그리기</translation>
    </message>
    <message>
        <source>Draw objects</source>
        <translation>오브젝트 그리기</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>뒤집기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Blank level</source>
        <translation>빈 레벨</translation>
    </message>
    <message>
        <source>Draw it all by hand. A generator can be added later.</source>
        <translation>모두 직접 그립니다. 생성기는 나중에 추가할 수 있습니다.</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>타일셋</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대/축소</translation>
    </message>
    <message>
        <source>One-way passages or teleporters keep the player out of this area.</source>
        <translation>일방통행로나 텔레포터 때문에 이 구역에 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>A player who comes here without the right key can never reach the exit.</source>
        <translation>맞는 열쇠 없이 여기에 오면 출구에 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>A player who comes here can never reach the exit.</source>
        <translation>여기에 오면 출구에 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>This teleporter has no partner to lead to.</source>
        <translation>이 텔레포터는 짝이 없습니다.</translation>
    </message>
    <message>
        <source>The level has no terrain, so it cannot be checked until you choose which of its layers or tiles block.</source>
        <translation>레벨에 지형이 없어, 통행을 막는 레이어나 타일을 지정해야 검사할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is in a spot too narrow for the character.</source>
        <translation>%1: 캐릭터가 들어가기에 너무 좁은 곳에 있습니다.</translation>
    </message>
    <message>
        <source>%1 has no key anywhere in the level.</source>
        <translation>%1의 열쇠가 레벨 어디에도 없습니다.</translation>
    </message>
    <message>
        <source>%1 is behind its own door.</source>
        <translation>%1: 이 열쇠로 여는 문 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>%1 needs a key that cannot be collected first.</source>
        <translation>%1에 필요한 열쇠를 먼저 얻을 수 없습니다.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>구역</translation>
    </message>
    <message>
        <source>Connected areas of walkable cells, with every door taken as open.</source>
        <translation>모든 문이 열려 있다고 볼 때 통행 가능한 칸이 이어진 구역입니다.</translation>
    </message>
    <message>
        <source>Walkable cells</source>
        <translation>통행 가능 칸</translation>
    </message>
    <message>
        <source>Cells that can be walked on.</source>
        <translation>걸어 다닐 수 있는 칸입니다.</translation>
    </message>
    <message>
        <source>Openness</source>
        <translation>개방도</translation>
    </message>
    <message>
        <source>The fraction of all cells that can be walked on, from 0 to 1.</source>
        <translation>전체 칸 중 통행 가능한 칸의 비율(0~1)입니다.</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>경로 길이</translation>
    </message>
    <message>
        <source>The minimum number of steps from the start to an exit, collecting keys as needed.</source>
        <translation>필요한 열쇠를 얻으며 시작점에서 출구까지 가는 최소 걸음 수입니다.</translation>
    </message>
    <message>
        <source>Path cost</source>
        <translation>경로 비용</translation>
    </message>
    <message>
        <source>The minimum total terrain cost of a path from the start to an exit.</source>
        <translation>시작점에서 출구까지 드는 지형 비용 합계의 최솟값입니다.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>막다른 길</translation>
    </message>
    <message>
        <source>Walkable cells with only one way out.</source>
        <translation>나가는 길이 하나뿐인 통행 가능 칸입니다.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>순환로</translation>
    </message>
    <message>
        <source>Obstacles that can be walked all the way around.</source>
        <translation>둘레를 한 바퀴 돌 수 있는 장애물입니다.</translation>
    </message>
    <message>
        <source>Choke points</source>
        <translation>병목 지점</translation>
    </message>
    <message>
        <source>Walkable cells that would split their region if they were blocked.</source>
        <translation>막히면 구역이 나뉘는 통행 가능 칸입니다.</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>방 개수</translation>
    </message>
    <message>
        <source>Open areas, separated by doorways and corridors.</source>
        <translation>출입구와 복도로 나뉜 트인 공간입니다.</translation>
    </message>
    <message>
        <source>The level&apos;s width in cells.</source>
        <translation>레벨의 너비(칸)입니다.</translation>
    </message>
    <message>
        <source>The level&apos;s height in cells.</source>
        <translation>레벨의 높이(칸)입니다.</translation>
    </message>
    <message>
        <source>How many entities of this type the level has.</source>
        <translation>레벨에 있는 이 유형의 엔티티 수입니다.</translation>
    </message>
    <message>
        <source>The character cannot stand there.</source>
        <translation>캐릭터가 그곳에 설 수 없습니다.</translation>
    </message>
    <message>
        <source>The level has no start that the character can stand on. Point at a floor cell to walk from there.</source>
        <translation>캐릭터가 설 수 있는 시작점이 없습니다. 걷기 시작할 바닥 칸을 가리키세요.</translation>
    </message>
    <message>
        <source>A look of this kind has no mask %1.</source>
        <translation>이 종류의 외형에는 %1번 마스크가 없습니다.</translation>
    </message>
    <message>
        <source>A weight must be from 1 to %1.</source>
        <translation>가중치는 1~%1 범위여야 합니다.</translation>
    </message>
    <message>
        <source>Delete the layer &quot;%1&quot; first.</source>
        <translation>먼저 &quot;%1&quot; 레이어를 삭제하세요.</translation>
    </message>
    <message>
        <source>The object is no longer there.</source>
        <translation>오브젝트가 더 이상 없습니다.</translation>
    </message>
    <message>
        <source>no collision is written, as the level has no terrain and nothing says which of its layers or tiles block</source>
        <translation>레벨에 지형이 없고 통행을 막는 레이어나 타일도 지정되지 않아 충돌을 기록하지 않습니다</translation>
    </message>
    <message>
        <source>collision is written as a layer, as rectangles cannot cover staggered or hexagonal cells</source>
        <translation>사각형으로는 엇갈린 칸이나 육각형 칸을 덮을 수 없어 충돌을 레이어로 기록합니다</translation>
    </message>
    <message>
        <source>the levels and their layers span more cells than the limit of %1</source>
        <translation>레벨과 레이어의 전체 칸 수가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>%1 cannot read this format; the name must end in %2</source>
        <translation>%1에서는 이 형식을 읽을 수 없습니다. 필요한 확장자: %2</translation>
    </message>
    <message>
        <source>%1 cannot read %2 layers, so they are written as %3</source>
        <translation>%1에서는 %2 레이어를 읽을 수 없어 %3 형식으로 기록합니다</translation>
    </message>
    <message>
        <source>%1 cannot read tileset files, so the tilesets are embedded</source>
        <translation>%1에서는 타일셋 파일을 읽을 수 없어 타일셋을 맵에 포함합니다</translation>
    </message>
    <message>
        <source>%1 is not known to read oblique maps</source>
        <translation>%1에서 사투영 맵을 읽을 수 있는지 확인되지 않았습니다</translation>
    </message>
    <message>
        <source>%1 cannot read infinite maps, so the map is finite and its cell %2,%3 has become 0,0</source>
        <translation>%1에서는 무한 맵을 읽을 수 없어 유한 맵으로 바꾸었고, %2,%3 칸이 0,0이 되었습니다</translation>
    </message>
    <message>
        <source>%1 only approximates ellipses</source>
        <translation>%1에서는 타원을 근사해서만 표현합니다</translation>
    </message>
    <message>
        <source>%1 cannot turn tiles by 120 degrees, so those turns are left out</source>
        <translation>%1에서는 타일을 120도 회전할 수 없어 해당 회전을 생략합니다</translation>
    </message>
    <message>
        <source>%1 finds tilesets by name, so one has become &quot;%2&quot;</source>
        <translation>%1에서는 타일셋을 이름으로 찾으므로 하나의 이름을 바꿨습니다: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 fails on list properties and unset colours, so they are left out</source>
        <translation>%1에서는 목록 속성과 미지정 색상이 오류를 일으켜 생략합니다</translation>
    </message>
    <message>
        <source>%1 needs Tiled&apos;s project file to read class properties</source>
        <translation>%1에서 클래스 속성을 읽으려면 Tiled 프로젝트 파일이 필요합니다</translation>
    </message>
    <message>
        <source>%1 ignores the classes of maps, layers and tilesets</source>
        <translation>%1에서는 맵, 레이어, 타일셋의 클래스를 무시합니다</translation>
    </message>
    <message>
        <source>%1 has no transparent colours, so &quot;%2&quot; gets a transparent copy of its image</source>
        <translation>%1에는 투명 색상 기능이 없어 &quot;%2&quot;에 투명 처리한 이미지 사본을 씁니다</translation>
    </message>
    <message>
        <source>%1 expects a margin on all sides, so &quot;%2&quot; gets a padded copy of its image</source>
        <translation>%1에서는 사방에 여백이 필요해 &quot;%2&quot;에 여백을 더한 이미지 사본을 씁니다</translation>
    </message>
    <message>
        <source>%1 expects a margin on all sides, and will miscount the tiles of &quot;%2&quot;</source>
        <translation>%1에서는 사방에 여백이 필요해 &quot;%2&quot;의 타일 수를 잘못 셉니다</translation>
    </message>
    <message>
        <source>%1 is not a local file, so it is not copied</source>
        <translation>%1: 로컬 파일이 아니므로 복사하지 않습니다</translation>
    </message>
    <message>
        <source>the project uses this as an image, tileset or template, so it is not replaced</source>
        <translation>프로젝트에서 이미지, 타일셋 또는 템플릿으로 쓰는 파일이므로 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>this is not the index of a tile</source>
        <translation>타일 인덱스가 아닙니다</translation>
    </message>
    <message>
        <source>a list of four numbers</source>
        <translation>숫자 네 개의 목록</translation>
    </message>
    <message>
        <source>the project has no such tileset</source>
        <translation>프로젝트에 그런 타일셋이 없습니다</translation>
    </message>
    <message>
        <source>the objects made from the template %1 are detached from it</source>
        <translation>%1 템플릿으로 만든 오브젝트를 템플릿에서 분리합니다</translation>
    </message>
    <message>
        <source>the template %1 could not be read, so the map still refers to it</source>
        <translation>%1 템플릿을 읽을 수 없어 맵에 참조로 남겨 둡니다</translation>
    </message>
    <message>
        <source>properties are nested deeper than the limit of %1</source>
        <translation>속성 중첩이 한도(%1단계)를 넘습니다</translation>
    </message>
    <message>
        <source>the image is larger than the limit of %1 pixels a side and %2 million in all</source>
        <translation>이미지가 한도(한 변 %1픽셀, 전체 %2메가픽셀)보다 큽니다</translation>
    </message>
    <message>
        <source>a prefab is at most %1×%1 cells</source>
        <translation>프리팹은 최대 %1×%1칸입니다</translation>
    </message>
    <message>
        <source>a prefab holds only entities</source>
        <translation>프리팹에는 엔티티만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>it must be as large as the map</source>
        <translation>맵과 크기가 같아야 합니다</translation>
    </message>
    <message>
        <source>this is not a Mapwright preset: it has no presetVersion number</source>
        <translation>Mapwright 프리셋이 아닙니다. presetVersion 번호가 없습니다</translation>
    </message>
    <message>
        <source>a preset needs at least one step</source>
        <translation>프리셋에는 단계가 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1 MiB</source>
        <translation>크기가 한도(%1 MiB)를 넘게 됩니다</translation>
    </message>
    <message>
        <source>there are more entities than the limit of %1</source>
        <translation>엔티티 수가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>a tile and its weight</source>
        <translation>타일과 가중치</translation>
    </message>
    <message>
        <source>the id of a tileset</source>
        <translation>타일셋의 ID</translation>
    </message>
    <message>
        <source>a look of this kind has no such mask</source>
        <translation>이 종류의 외형에는 그런 마스크가 없습니다</translation>
    </message>
    <message>
        <source>corner and Wang looks need a layer of their own</source>
        <translation>모서리 및 Wang 외형에는 전용 레이어가 필요합니다</translation>
    </message>
    <message>
        <source>1 to %1 different names</source>
        <translation>서로 다른 이름 1~%1개</translation>
    </message>
    <message>
        <source>cell %1,%2 does not hold a tile number</source>
        <translation>%1,%2 칸의 값이 타일 번호가 아닙니다</translation>
    </message>
    <message>
        <source>the data inflates to more than the %1 bytes that its cells need</source>
        <translation>압축을 푼 데이터가 칸에 필요한 %1바이트를 넘습니다</translation>
    </message>
    <message>
        <source>the data is not valid %1</source>
        <translation>올바른 %1 데이터가 아닙니다</translation>
    </message>
    <message>
        <source>the data ends in the middle of a tile</source>
        <translation>데이터가 타일 중간에서 끝납니다</translation>
    </message>
    <message>
        <source>the layers hold more cells than the limit of %1</source>
        <translation>레이어의 칸 수가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>the tiles are spread over %1×%2 cells; the limit is %3 a side</source>
        <translation>타일이 %1×%2칸에 걸쳐 있습니다. 한 변의 한도는 %3칸입니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is given the bounds of the map; tiles outside them are not kept</source>
        <translation>&quot;%1&quot; 레이어를 맵 경계에 맞춥니다. 경계 밖의 타일은 유지되지 않습니다</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1행: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing; expected %2</source>
        <translation>&quot;%1&quot; 값이 없습니다. 필요한 값: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;; expected %3</source>
        <translation>&quot;%1&quot; 값이 &quot;%2&quot;입니다. 필요한 값: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list</source>
        <translation>&quot;%1&quot; 값이 목록이 아닙니다</translation>
    </message>
    <message>
        <source>JSON cannot hold an image that has no file</source>
        <translation>파일이 없는 이미지는 JSON에 담을 수 없습니다</translation>
    </message>
    <message>
        <source>the layer is offset by more than the limit of %1 pixels</source>
        <translation>레이어 오프셋이 한도(%1픽셀)를 넘습니다</translation>
    </message>
    <message>
        <source>a layer without &quot;visible&quot; and &quot;opacity&quot; does not show, as in Tiled</source>
        <translation>&quot;visible&quot;과 &quot;opacity&quot;가 없는 레이어는 Tiled에서처럼 표시되지 않습니다</translation>
    </message>
    <message>
        <source>the blend mode &quot;%1&quot; is not kept</source>
        <translation>&quot;%1&quot; 혼합 모드는 유지되지 않습니다</translation>
    </message>
    <message>
        <source>the obsolete position of the layer &quot;%1&quot; is not kept</source>
        <translation>&quot;%1&quot; 레이어의 구식 위치 값은 유지되지 않습니다</translation>
    </message>
    <message>
        <source>the map has more layers than the limit of %1</source>
        <translation>맵의 레이어 수가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>the ids go past the limit of %1</source>
        <translation>ID가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>two layers have the id %1; the second now has %2</source>
        <translation>ID가 %1인 레이어가 둘입니다. 두 번째는 이제 %2입니다</translation>
    </message>
    <message>
        <source>two objects have the id %1; the second now has %2</source>
        <translation>ID가 %1인 오브젝트가 둘입니다. 두 번째는 이제 %2입니다</translation>
    </message>
    <message>
        <source>point %1 is not a pair of numbers</source>
        <translation>%1번 점이 숫자 쌍이 아닙니다</translation>
    </message>
    <message>
        <source>the object reaches past the limit of %1 cells</source>
        <translation>오브젝트가 한도(%1칸)를 벗어납니다</translation>
    </message>
    <message>
        <source>a tile number</source>
        <translation>타일 번호</translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation>템플릿에 오브젝트가 없습니다</translation>
    </message>
    <message>
        <source>the object of a template cannot use a template</source>
        <translation>템플릿의 오브젝트는 템플릿을 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the template %1 is missing or cannot be read; its objects are kept</source>
        <translation>%1 템플릿이 없거나 읽을 수 없습니다. 오브젝트는 유지됩니다</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; cannot be read as %2, and is kept as a string</source>
        <translation>&quot;%1&quot; 속성을 %2 유형으로 읽을 수 없어 문자열로 유지합니다</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is given twice; the last value is kept</source>
        <translation>&quot;%1&quot; 속성이 두 번 나옵니다. 마지막 값을 유지합니다</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>Tiled 맵이 아닙니다</translation>
    </message>
    <message>
        <source>this is not a Tiled tileset</source>
        <translation>Tiled 타일셋이 아닙니다</translation>
    </message>
    <message>
        <source>this is not a Tiled template</source>
        <translation>Tiled 템플릿이 아닙니다</translation>
    </message>
    <message>
        <source>the image stored here cannot be read</source>
        <translation>여기에 저장된 이미지를 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in &quot;%2&quot; is not kept</source>
        <translation>&quot;%2&quot;의 &quot;%1&quot; 항목은 유지되지 않습니다</translation>
    </message>
    <message>
        <source>tile %1 is described twice; the last description is kept</source>
        <translation>%1번 타일이 두 번 정의되었습니다. 마지막 정의를 유지합니다</translation>
    </message>
    <message>
        <source>the image is %1×%2 pixels, not %3×%4 as stated, so tiles may have moved</source>
        <translation>이미지가 명시된 %3×%4픽셀이 아닌 %1×%2픽셀이어서 타일이 어긋났을 수 있습니다</translation>
    </message>
    <message>
        <source>the tileset has more tiles than the limit of %1</source>
        <translation>타일셋의 타일 수가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>the tileset %1 is missing or cannot be read; its tiles are kept</source>
        <translation>%1 타일셋이 없거나 읽을 수 없습니다. 타일은 유지됩니다</translation>
    </message>
    <message>
        <source>a tileset file cannot refer to a tileset file</source>
        <translation>타일셋 파일은 타일셋 파일을 참조할 수 없습니다</translation>
    </message>
    <message>
        <source>tile number %1 belongs to no tileset</source>
        <translation>%1번 타일은 어느 타일셋에도 속하지 않습니다</translation>
    </message>
    <message>
        <source>tile %1 of the tileset &quot;%2&quot; is past the limit of %3</source>
        <translation>&quot;%2&quot; 타일셋의 %1번 타일이 한도(%3)를 넘습니다</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile %2; such tiles are kept</source>
        <translation>&quot;%1&quot; 타일셋에 %2번 타일이 없습니다. 이런 타일은 유지됩니다</translation>
    </message>
    <message>
        <source>%1 numbers, none above %2</source>
        <translation>%2 이하의 숫자 %1개</translation>
    </message>
    <message>
        <source>a Wang set has more colours than the limit of %1</source>
        <translation>Wang 세트의 색상 수가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>the Wang set has no colour %1</source>
        <translation>Wang 세트에 %1번 색상이 없습니다</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>요소 중첩이 한도(%1단계)를 넘습니다</translation>
    </message>
    <message>
        <source>line %1, column %2: this cannot be read as XML (%3)</source>
        <translation>%1행 %2열: XML로 읽을 수 없습니다(%3)</translation>
    </message>
    <message>
        <source>this is not a Tiled map: it has no orientation</source>
        <translation>Tiled 맵이 아닙니다. 맵 방향이 없습니다</translation>
    </message>
    <message>
        <source>eight colour numbers</source>
        <translation>색상 번호 여덟 개</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1에 필요한 값: %2</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: the character &quot;%4&quot; is not in the legend</source>
        <translation>%1, %2행 %3열: &quot;%4&quot; 문자가 범례에 없습니다</translation>
    </message>
    <message>
        <source>a text map of up to %1×%1 cells</source>
        <translation>%1×%1칸 이하의 텍스트 맵</translation>
    </message>
    <message>
        <source>empty or one of %1</source>
        <translation>빈 값 또는 %1 중 하나</translation>
    </message>
    <message>
        <source>%1 is done</source>
        <translation>%1 완료</translation>
    </message>
    <message>
        <source>The generator &quot;%1&quot; failed at %2,%3: %4</source>
        <translation>&quot;%1&quot; 생성기가 %2,%3에서 실패했습니다: %4</translation>
    </message>
    <message>
        <source>This level is oblique.</source>
        <translation>이 레벨은 사투영 레벨입니다.</translation>
    </message>
    <message>
        <source>This level is staggered.</source>
        <translation>이 레벨은 엇갈림 레벨입니다.</translation>
    </message>
    <message>
        <source>This level is hexagonal.</source>
        <translation>이 레벨은 육각형 레벨입니다.</translation>
    </message>
    <message>
        <source>%1 Terrain, generators and checks work only on orthogonal and isometric levels.</source>
        <translation>%1 지형, 생성기, 검사는 직교 및 아이소메트릭 레벨에서만 작동합니다.</translation>
    </message>
    <message>
        <source>a project holds at most %1 tilesets</source>
        <translation>프로젝트에는 타일셋을 %1개까지 담을 수 있습니다</translation>
    </message>
    <message>
        <source>A prefab is made of terrain. First choose which layers or tiles block.</source>
        <translation>프리팹은 지형으로 만듭니다. 먼저 통행을 막는 레이어나 타일을 지정하세요.</translation>
    </message>
    <message>
        <source>There is nothing there to make a prefab of.</source>
        <translation>그곳에는 프리팹으로 만들 것이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing can join the socket at %1: it needs an untagged one of width %2.</source>
        <translation>%1의 연결구에 이을 것이 없습니다. 태그가 없는 너비 %2의 연결구가 필요합니다.</translation>
    </message>
    <message>
        <source>Nothing can join the socket at %1: it needs one of width %2, tagged &quot;%3&quot;.</source>
        <translation>%1의 연결구에 이을 것이 없습니다. &quot;%3&quot; 태그가 붙은 너비 %2의 연결구가 필요합니다.</translation>
    </message>
    <message>
        <source>The socket at %1 is not on the outline, facing outward, so it is not used.</source>
        <translation>%1의 연결구는 윤곽선에서 바깥을 향하고 있지 않아 쓰이지 않습니다.</translation>
    </message>
    <message>
        <source>The socket at %1 is cut off from the room&apos;s floor.</source>
        <translation>%1의 연결구가 방 바닥과 단절되어 있습니다.</translation>
    </message>
    <message>
        <source>A corridor needs at least two sockets.</source>
        <translation>복도에는 연결구가 둘 이상 필요합니다.</translation>
    </message>
    <message>
        <source>It has no socket yet, so nothing can join it.</source>
        <translation>아직 연결구가 없어 아무것도 이을 수 없습니다.</translation>
    </message>
    <message>
        <source>The entity at %1 is outside the outline, so it is left out.</source>
        <translation>%1의 엔티티는 윤곽선 밖에 있어 제외됩니다.</translation>
    </message>
    <message>
        <source>Each prefab needs a name of its own.</source>
        <translation>프리팹마다 고유한 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>At least one turn must be allowed.</source>
        <translation>회전을 하나 이상 허용해야 합니다.</translation>
    </message>
    <message>
        <source>A prefab is at most %1×%1 cells, and this is %2×%3.</source>
        <translation>프리팹은 최대 %1×%1칸인데 이것은 %2×%3칸입니다.</translation>
    </message>
    <message>
        <source>An entity in a prefab cannot refer to another object.</source>
        <translation>프리팹의 엔티티는 다른 오브젝트를 참조할 수 없습니다.</translation>
    </message>
    <message>
        <source>Two sockets cannot share a cell.</source>
        <translation>두 연결구가 한 칸을 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Move %1 onto the nearest floor.</source>
        <translation>%1: 가장 가까운 바닥으로 옮깁니다.</translation>
    </message>
    <message>
        <source>Open the cell under %1.</source>
        <translation>%1 아래의 칸을 뚫습니다.</translation>
    </message>
    <message>
        <source>Remove %1.</source>
        <translation>%1: 제거합니다.</translation>
    </message>
    <message>
        <source>Move %1 to the nearest cell that the player can reach.</source>
        <translation>%1: 플레이어가 갈 수 있는 가장 가까운 칸으로 옮깁니다.</translation>
    </message>
    <message>
        <source>Add %1 before its door.</source>
        <translation>%1: 해당 문 앞쪽에 추가합니다.</translation>
    </message>
    <message>
        <source>Remove %1 and its partner.</source>
        <translation>%1: 짝과 함께 제거합니다.</translation>
    </message>
    <message>
        <source>A fix would have to change paint or something locked.</source>
        <translation>수정하려면 직접 그린 내용이나 잠긴 것을 바꿔야 합니다.</translation>
    </message>
    <message>
        <source>There is no automatic fix for this.</source>
        <translation>자동으로 수정할 수 없는 문제입니다.</translation>
    </message>
    <message>
        <source>It needs a key that could not be made reachable.</source>
        <translation>필요한 열쇠를 닿을 수 있는 곳으로 옮기지 못했습니다.</translation>
    </message>
    <message>
        <source>A fix would open a way around a locked door.</source>
        <translation>수정하면 잠긴 문을 우회하는 길이 생깁니다.</translation>
    </message>
    <message>
        <source>No small change to the level fixes it.</source>
        <translation>레벨을 조금 바꿔서는 수정할 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no metric &quot;%1&quot;; there are %2</source>
        <translation>&quot;%1&quot; 지표가 없습니다. 사용 가능: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a condition: write a metric, one of &gt;= &lt;= &gt; &lt; = != and a number, in quotes, such as &apos;rooms&gt;=4&apos;</source>
        <translation>&quot;%1&quot;: 조건이 아닙니다. &apos;rooms&gt;=4&apos;처럼 따옴표 안에 지표, &gt;= &lt;= &gt; &lt; = != 중 하나, 숫자를 쓰세요</translation>
    </message>
    <message>
        <source>A theme needs a name that no other theme has.</source>
        <translation>테마에는 다른 테마와 겹치지 않는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>At least one mask needs a tile.</source>
        <translation>하나 이상의 마스크에 타일이 필요합니다.</translation>
    </message>
    <message>
        <source>Only art that comes from one of your own sheets can be animated.</source>
        <translation>직접 가져온 시트의 아트에만 애니메이션을 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Each frame must lie at least one tile from the one before it.</source>
        <translation>각 프레임은 이전 프레임에서 한 타일 이상 떨어져야 합니다.</translation>
    </message>
    <message>
        <source>Frame %1 does not fit into the sheet, which has %2×%3 tiles.</source>
        <translation>%1번 프레임이 시트(%2×%3타일)를 벗어납니다.</translation>
    </message>
    <message>
        <source>Only the tiles of your own tilesets can be animated.</source>
        <translation>직접 가져온 타일셋의 타일에만 애니메이션을 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>The block does not fit into the sheet, which has %1×%2 tiles.</source>
        <translation>블록이 시트(%1×%2타일)를 벗어납니다.</translation>
    </message>
    <message>
        <source>Tiles can be put together from quarters only if their sheet is an image file and they are at least 2×2 pixels large.</source>
        <translation>시트가 이미지 파일이고 타일이 2×2픽셀 이상일 때만 1/4 조각으로 타일을 조합할 수 있습니다.</translation>
    </message>
    <message>
        <source>an image of %1×%2 pixels is too large</source>
        <translation>%1×%2픽셀 이미지는 너무 큽니다</translation>
    </message>
    <message>
        <source>A block can be taken only from a tileset that is one sheet.</source>
        <translation>시트 한 장으로 된 타일셋에서만 블록을 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>At least one variant needs a weight above 0.</source>
        <translation>하나 이상의 변형은 가중치가 0보다 커야 합니다.</translation>
    </message>
    <message>
        <source>a tile&apos;s sides must be from 1 to %1 pixels, and the margin and the spacing from 0 to %1</source>
        <translation>타일의 변은 1~%1픽셀, 여백과 간격은 0~%1픽셀이어야 합니다</translation>
    </message>
    <message>
        <source>the image is %1×%2 pixels large and holds no whole tile</source>
        <translation>이미지가 %1×%2픽셀이어서 온전한 타일이 하나도 없습니다</translation>
    </message>
    <message>
        <source>a tileset holds at most %1 tiles</source>
        <translation>타일셋에는 타일을 %1개까지 담을 수 있습니다</translation>
    </message>
    <message>
        <source>Single tile</source>
        <translation>단일 타일</translation>
    </message>
    <message>
        <source>Weighted variants</source>
        <translation>가중치 변형</translation>
    </message>
    <message>
        <source>3×3 box</source>
        <translation>3×3 상자</translation>
    </message>
    <message>
        <source>RPG Maker A2</source>
        <translation>RPG Maker A2</translation>
    </message>
    <message>
        <source>Edges, pictorial</source>
        <translation>변, 그림 배열</translation>
    </message>
    <message>
        <source>Edges, island order</source>
        <translation>변, 섬 순서</translation>
    </message>
    <message>
        <source>Edges, clockwise</source>
        <translation>변, 시계 방향</translation>
    </message>
    <message>
        <source>Corners (dual grid)</source>
        <translation>모서리(듀얼 그리드)</translation>
    </message>
    <message>
        <source>Blob, 7×7</source>
        <translation>블롭, 7×7</translation>
    </message>
    <message>
        <source>Blob, 12×4 (Godot)</source>
        <translation>블롭, 12×4(Godot)</translation>
    </message>
    <message>
        <source>Blob, GameMaker</source>
        <translation>블롭, GameMaker</translation>
    </message>
    <message>
        <source>There is no sheet layout &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 시트 배열이 없습니다.</translation>
    </message>
    <message>
        <source>My theme</source>
        <translation>내 테마</translation>
    </message>
    <message>
        <source>There is no theme &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 테마가 없습니다.</translation>
    </message>
    <message>
        <source>A built-in theme cannot be changed. Make a copy of it first.</source>
        <translation>내장 테마는 바꿀 수 없습니다. 먼저 사본을 만드세요.</translation>
    </message>
    <message>
        <source>There is no terrain &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 지형이 없습니다.</translation>
    </message>
    <message>
        <source>A Wang set is assigned by its colours.</source>
        <translation>Wang 세트는 색상으로 지정합니다.</translation>
    </message>
    <message>
        <source>A theme can have at most %1 layers.</source>
        <translation>테마에는 레이어를 %1개까지 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>The layer has no tiles of that Wang set.</source>
        <translation>레이어에 해당 Wang 세트의 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Only your own tilesets can be removed.</source>
        <translation>직접 가져온 타일셋만 제거할 수 있습니다.</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; is still used by a level, a theme or an icon.</source>
        <translation>&quot;%1&quot; 타일셋을 레벨, 테마 또는 아이콘에서 아직 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>it lacks a Wang set or a colour that a theme draws with</source>
        <translation>테마에서 쓰는 Wang 세트나 색상이 없습니다</translation>
    </message>
    <message>
        <source>no colour</source>
        <translation>색상 없음</translation>
    </message>
    <message>
        <source>%1 at the top</source>
        <translation>위 %1</translation>
    </message>
    <message>
        <source>%1 at the top right</source>
        <translation>오른쪽 위 %1</translation>
    </message>
    <message>
        <source>%1 on the right</source>
        <translation>오른쪽 %1</translation>
    </message>
    <message>
        <source>%1 at the bottom right</source>
        <translation>오른쪽 아래 %1</translation>
    </message>
    <message>
        <source>%1 at the bottom</source>
        <translation>아래 %1</translation>
    </message>
    <message>
        <source>%1 at the bottom left</source>
        <translation>왼쪽 아래 %1</translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>왼쪽 %1</translation>
    </message>
    <message>
        <source>%1 at the top left</source>
        <translation>왼쪽 위 %1</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no transition with %2. It is needed at %3, where cells are drawn in another colour so that the seams fit.</source>
        <translation>&quot;%1&quot; Wang 세트에 전환 타일(%2)이 없습니다. %3에 필요하며, 이음매가 맞도록 그곳의 칸을 다른 색상으로 그립니다.</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no transition with %2. It is needed at %3, where the closest match is drawn and a seam shows.</source>
        <translation>&quot;%1&quot; Wang 세트에 전환 타일(%2)이 없습니다. %3에 필요하며, 가장 비슷한 타일을 그리므로 이음매가 보입니다.</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no tile for a single cell of %2. It is needed at %3, where the cell is drawn like its surroundings.</source>
        <translation>&quot;%1&quot; Wang 세트에 외딴 %2 칸에 쓸 타일이 없습니다. %3에 필요하며, 그 칸은 주변과 같게 그립니다.</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; has no Wang set with a colour. Give it a terrain set in Tiled.</source>
        <translation>&quot;%1&quot; 타일셋에 색상이 있는 Wang 세트가 없습니다. Tiled에서 지형 세트를 추가하세요.</translation>
    </message>
    <message>
        <source>No terrain has been given a colour. The colours are %1.</source>
        <translation>색상을 지정한 지형이 없습니다. 사용 가능한 색상: %1.</translation>
    </message>
    <message>
        <source>There is no terrain &quot;%1&quot;. The terrains are %2.</source>
        <translation>&quot;%1&quot; 지형이 없습니다. 사용 가능한 지형: %2.</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; has no colour &quot;%2&quot;. Its colours are %3.</source>
        <translation>&quot;%1&quot; 타일셋에 &quot;%2&quot; 색상이 없습니다. 사용 가능한 색상: %3.</translation>
    </message>
    <message>
        <source>The Wang set &quot;%1&quot; has no tiles.</source>
        <translation>&quot;%1&quot; Wang 세트에 타일이 없습니다.</translation>
    </message>
    <message>
        <source>No terrain has been given a colour.</source>
        <translation>색상을 지정한 지형이 없습니다.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>패널</translation>
    </message>
    <message>
        <source>Exported, with these warnings:</source>
        <translation>내보냈지만 다음 경고가 있습니다:</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>Reroll s&amp;election</source>
        <translation>선택 영역 다시 생성(&amp;E)</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Save it to keep it.</source>
        <translation>%1 파일이 디스크에 없습니다. 유지하려면 저장하세요.</translation>
    </message>
    <message>
        <source>Projects and maps</source>
        <translation>프로젝트 및 맵</translation>
    </message>
    <message>
        <source>The map is open, with these warnings:</source>
        <translation>맵을 열었지만 다음 경고가 있습니다:</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장 중…</translation>
    </message>
    <message>
        <source>Discard this work permanently?</source>
        <translation>이 작업 내용을 영구히 버릴까요?</translation>
    </message>
    <message>
        <source>Play tile animations</source>
        <translation>타일 애니메이션 재생</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>지속 시간</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Animate tile %1</source>
        <translation>%1번 타일 애니메이션</translation>
    </message>
    <message>
        <source>Click tiles, or drag over several, to add them as frames. A tile with no frames is not animated.</source>
        <translation>타일을 클릭하거나 여러 개를 드래그해 프레임으로 추가하세요. 프레임이 없는 타일은 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>The art could not be used.</source>
        <translation>아트를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Add tileset</source>
        <translation>타일셋 추가</translation>
    </message>
    <message>
        <source>Use art from a sheet</source>
        <translation>시트의 아트 사용</translation>
    </message>
    <message>
        <source>Not all of %1 could be read.</source>
        <translation>%1의 일부를 읽지 못했습니다.</translation>
    </message>
    <message>
        <source>Turn tiles into terrain</source>
        <translation>타일을 지형으로 변환</translation>
    </message>
    <message>
        <source>Wang set</source>
        <translation>Wang 세트</translation>
    </message>
    <message>
        <source>Import a sheet or tileset</source>
        <translation>시트 또는 타일셋 가져오기</translation>
    </message>
    <message>
        <source>Use art from a tileset</source>
        <translation>타일셋의 아트 사용</translation>
    </message>
    <message>
        <source>Edit masks</source>
        <translation>마스크 편집</translation>
    </message>
    <message>
        <source>Pick a tile in the Tiles panel first.</source>
        <translation>먼저 타일 패널에서 타일을 고르세요.</translation>
    </message>
    <message>
        <source>Animate tile</source>
        <translation>타일 애니메이션 설정</translation>
    </message>
    <message>
        <source>The tiles could not be turned into terrain.</source>
        <translation>타일을 지형으로 변환하지 못했습니다.</translation>
    </message>
    <message>
        <source>No tile of this layer belongs to a Wang set, which Tiled calls a terrain set.</source>
        <translation>이 레이어에는 Wang 세트(Tiled의 지형 세트)에 속한 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>찾기…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 찾기</translation>
    </message>
    <message>
        <source>Add new tiles</source>
        <translation>새 타일 반영</translation>
    </message>
    <message>
        <source>Rename theme</source>
        <translation>테마 이름 바꾸기</translation>
    </message>
    <message>
        <source>&amp;New theme…</source>
        <translation>새 테마(&amp;N)…</translation>
    </message>
    <message>
        <source>New theme</source>
        <translation>새 테마</translation>
    </message>
    <message>
        <source>&amp;Duplicate theme…</source>
        <translation>테마 복제(&amp;D)…</translation>
    </message>
    <message>
        <source>Duplicate theme</source>
        <translation>테마 복제</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 사본</translation>
    </message>
    <message>
        <source>&amp;Rename theme…</source>
        <translation>테마 이름 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>Delete theme</source>
        <translation>테마 삭제</translation>
    </message>
    <message>
        <source>Edit &amp;masks…</source>
        <translation>마스크 편집(&amp;M)…</translation>
    </message>
    <message>
        <source>Wang &amp;colours…</source>
        <translation>Wang 색상(&amp;C)…</translation>
    </message>
    <message>
        <source>Turn this layer&apos;s tiles into &amp;terrain</source>
        <translation>이 레이어의 타일을 지형으로 변환(&amp;T)</translation>
    </message>
    <message>
        <source>Draw terrain with this tile&amp;set…</source>
        <translation>이 타일셋으로 지형 그리기(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Animate the picked tile…</source>
        <translation>고른 타일에 애니메이션 설정(&amp;A)…</translation>
    </message>
    <message>
        <source>Remove this tileset</source>
        <translation>이 타일셋 제거</translation>
    </message>
    <message>
        <source>Remove tileset</source>
        <translation>타일셋 제거</translation>
    </message>
    <message>
        <source>Start or open a level to draw with %1.</source>
        <translation>%1 파일로 그리려면 레벨을 만들거나 여세요.</translation>
    </message>
    <message>
        <source>A&amp;rt</source>
        <translation>아트(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import a sheet or tileset…</source>
        <translation>시트 또는 타일셋 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Locate missing files…</source>
        <translation>누락된 파일 찾기(&amp;L)…</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>배열</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>변형</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>The sheet has inner corners</source>
        <translation>시트에 안쪽 모서리 있음</translation>
    </message>
    <message>
        <source>Click the top left of the 2×2 tiles that have a hole in their middle.</source>
        <translation>가운데에 구멍이 있는 2×2 타일의 왼쪽 위를 클릭하세요.</translation>
    </message>
    <message>
        <source>%1: %2×%3 tiles</source>
        <translation>%1: %2×%3타일</translation>
    </message>
    <message>
        <source>Preview of the level</source>
        <translation>레벨 미리 보기</translation>
    </message>
    <message>
        <source>Drag to see other parts of the level.</source>
        <translation>드래그하여 레벨의 다른 부분을 보세요.</translation>
    </message>
    <message>
        <source>Masks of %1</source>
        <translation>%1의 마스크</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Which neighbours decide a cell&apos;s tile</source>
        <translation>칸의 타일을 결정하는 이웃 칸</translation>
    </message>
    <message>
        <source>Single: no neighbours</source>
        <translation>단일: 이웃 없음</translation>
    </message>
    <message>
        <source>Edge: four sides</source>
        <translation>변: 네 변</translation>
    </message>
    <message>
        <source>Blob: sides and corners</source>
        <translation>블롭: 변과 모서리</translation>
    </message>
    <message>
        <source>Corner: where four cells meet</source>
        <translation>모서리: 네 칸이 만나는 곳</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>빈자리 채우기</translation>
    </message>
    <message>
        <source>A missing mask draws the closest match, rather than nothing.</source>
        <translation>없는 마스크는 비워 두지 않고 가장 비슷한 것으로 그립니다.</translation>
    </message>
    <message>
        <source>Clear all masks</source>
        <translation>모든 마스크 지우기</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>마스크</translation>
    </message>
    <message>
        <source>Click a tile for this mask. Drag or Ctrl-click for variants. Filling a gap moves on to the next one.</source>
        <translation>이 마스크에 쓸 타일을 클릭하세요. 드래그하거나 Ctrl+클릭하면 변형을 추가합니다. 빈자리를 채우면 다음으로 넘어갑니다.</translation>
    </message>
    <message>
        <source>Every mask has a tile.</source>
        <translation>모든 마스크에 타일이 있습니다.</translation>
    </message>
    <message>
        <source>Mask %1</source>
        <translation>마스크 %1</translation>
    </message>
    <message>
        <source>Mask %1 is missing, so mask %2 is drawn.</source>
        <translation>%1번 마스크가 없어 %2번 마스크를 그립니다.</translation>
    </message>
    <message>
        <source>Mask %1 is missing, so nothing is drawn.</source>
        <translation>%1번 마스크가 없어 아무것도 그리지 않습니다.</translation>
    </message>
    <message>
        <source>Art from %1</source>
        <translation>%1의 아트</translation>
    </message>
    <message>
        <source>Add as an image layer</source>
        <translation>이미지 레이어로 추가</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>그릴 대상</translation>
    </message>
    <message>
        <source>Keep its old art</source>
        <translation>기존 아트 유지</translation>
    </message>
    <message>
        <source>1. Choose what to draw</source>
        <translation>1. 그릴 대상을 고르세요</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>The width and height of a tile, in pixels</source>
        <translation>타일의 너비와 높이(픽셀)</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>여백</translation>
    </message>
    <message>
        <source>Pixels above and left of the first tile</source>
        <translation>첫 타일의 위와 왼쪽에 있는 픽셀 수</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>Pixels between two tiles</source>
        <translation>타일 사이의 픽셀 수</translation>
    </message>
    <message>
        <source>Give the level this tile size</source>
        <translation>레벨에 이 타일 크기 적용</translation>
    </message>
    <message>
        <source>3. Pick the picture that looks right</source>
        <translation>3. 맞게 보이는 그림을 고르세요</translation>
    </message>
    <message>
        <source>Add as a tileset</source>
        <translation>타일셋으로 추가</translation>
    </message>
    <message>
        <source>Use this art</source>
        <translation>이 아트 사용</translation>
    </message>
    <message>
        <source>new</source>
        <translation>신규</translation>
    </message>
    <message>
        <source>2. Click the sprite for %1</source>
        <translation>2. %1에 쓸 스프라이트를 클릭하세요</translation>
    </message>
    <message>
        <source>2. Drag over the block for %1, or click its first tile</source>
        <translation>2. %1에 쓸 블록을 드래그하거나 첫 타일을 클릭하세요</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>It has no art in this theme, so its icon or colour is drawn.</source>
        <translation>이 테마에 아트가 없어 아이콘이나 색상으로 그립니다.</translation>
    </message>
    <message>
        <source>It is drawn by the Wang set &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; Wang 세트로 그립니다.</translation>
    </message>
    <message>
        <source>Autotiled, with a tile for every mask.</source>
        <translation>오토타일이며 모든 마스크에 타일이 있습니다.</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>빈 칸</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>사용 중</translation>
    </message>
    <message>
        <source>How this level looks. Changing it changes no terrain.</source>
        <translation>이 레벨의 겉모습입니다. 바꿔도 지형은 그대로입니다.</translation>
    </message>
    <message>
        <source>Change theme</source>
        <translation>테마 변경</translation>
    </message>
    <message>
        <source>Art by terrain</source>
        <translation>지형별 아트</translation>
    </message>
    <message>
        <source>Art of</source>
        <translation>대상 지형</translation>
    </message>
    <message>
        <source>The terrain whose art is set below</source>
        <translation>아래에서 아트를 설정할 지형</translation>
    </message>
    <message>
        <source>This theme is built in. A change goes into a copy of it.</source>
        <translation>내장 테마입니다. 변경 내용은 사본에 적용됩니다.</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>이어짐</translation>
    </message>
    <message>
        <source>No border is drawn towards these terrains.</source>
        <translation>이 지형들과 맞닿는 쪽에는 경계를 그리지 않습니다.</translation>
    </message>
    <message>
        <source>Set what a terrain joins</source>
        <translation>이어질 지형 설정</translation>
    </message>
    <message>
        <source>Joins outside</source>
        <translation>바깥과 이어짐</translation>
    </message>
    <message>
        <source>The outside of the level counts as filled, so no border is drawn along its edge.</source>
        <translation>레벨 바깥을 채워진 것으로 보아 가장자리에 경계가 없습니다.</translation>
    </message>
    <message>
        <source>How many tiles each frame&apos;s block lies from the one before</source>
        <translation>각 프레임의 블록이 이전 블록에서 떨어진 타일 수</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>애니메이션</translation>
    </message>
    <message>
        <source>How many copies of its block the sheet has. With 1 it is not animated.</source>
        <translation>시트에 있는 블록의 개수입니다. 1이면 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Step right</source>
        <translation>가로 간격</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>세로 간격</translation>
    </message>
    <message>
        <source>How long each frame shows</source>
        <translation>각 프레임을 표시하는 시간</translation>
    </message>
    <message>
        <source>Leave this tile out</source>
        <translation>이 타일 제외</translation>
    </message>
    <message>
        <source>Missing transitions</source>
        <translation>없는 전환 타일</translation>
    </message>
    <message>
        <source>Only add the tileset</source>
        <translation>타일셋만 추가</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>색상 없음</translation>
    </message>
    <message>
        <source>Other terrains</source>
        <translation>다른 지형</translation>
    </message>
    <message>
        <source>Terrains in this level</source>
        <translation>이 레벨의 지형</translation>
    </message>
    <message>
        <source>Terrains with no colour keep their art</source>
        <translation>색상이 없는 지형은 아트 유지</translation>
    </message>
    <message>
        <source>Looking for missing transitions…</source>
        <translation>세트에 없는 전환 타일을 찾는 중…</translation>
    </message>
    <message>
        <source>The set has every transition that this level needs.</source>
        <translation>이 레벨에 필요한 전환 타일이 세트에 모두 있습니다.</translation>
    </message>
    <message>
        <source>Tiles have no terrain, so choose which of them are walls. The checks and the exported collision follow this.</source>
        <translation>타일에는 지형이 없으니 어느 것이 벽인지 지정하세요. 검사와 내보내는 충돌이 이 설정을 따릅니다.</translation>
    </message>
    <message>
        <source>These tiles, on any layer</source>
        <translation>모든 레이어의 다음 타일</translation>
    </message>
    <message>
        <source>What blocks</source>
        <translation>통행 차단 설정</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Refer to those that have a file, embed the rest</source>
        <translation>파일이 있으면 참조, 나머지는 포함</translation>
    </message>
    <message>
        <source>Embedded in the map</source>
        <translation>맵에 포함</translation>
    </message>
    <message>
        <source>In files of their own</source>
        <translation>별도 파일로 저장</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>타일셋</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>A hidden tile layer</source>
        <translation>숨긴 타일 레이어</translation>
    </message>
    <message>
        <source>Merged rectangles</source>
        <translation>병합한 사각형</translation>
    </message>
    <message>
        <source>Copy the images beside the map</source>
        <translation>이미지를 맵 옆에 복사</translation>
    </message>
    <message>
        <source>The folder can then be moved. Built-in art is always written there.</source>
        <translation>그러면 폴더를 옮길 수 있습니다. 내장 아트는 항상 그곳에 저장됩니다.</translation>
    </message>
    <message>
        <source>One-way passage</source>
        <translation>일방통행로</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>텔레포터</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>No step onto it or off it may go the opposite way</source>
        <translation>들어가거나 나올 때 반대 방향으로는 갈 수 없습니다</translation>
    </message>
    <message>
        <source>North</source>
        <translation>북</translation>
    </message>
    <message>
        <source>East</source>
        <translation>동</translation>
    </message>
    <message>
        <source>South</source>
        <translation>남</translation>
    </message>
    <message>
        <source>West</source>
        <translation>서</translation>
    </message>
    <message>
        <source>At another size, the same seed gives another level when you next regenerate.</source>
        <translation>크기가 바뀌면 다시 생성할 때 같은 시드라도 다른 레벨이 나옵니다.</translation>
    </message>
    <message>
        <source>Stopped generating &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 생성을 중지했습니다.</translation>
    </message>
    <message>
        <source>Reseed step</source>
        <translation>단계 시드 바꾸기</translation>
    </message>
    <message>
        <source>Reroll selection</source>
        <translation>선택 영역 다시 생성</translation>
    </message>
    <message>
        <source>The finished level. Play to watch it form.</source>
        <translation>완성된 레벨입니다. 재생하여 만들어지는 과정을 보세요.</translation>
    </message>
    <message>
        <source>Projects or maps to open, each in a window of its own.</source>
        <translation>열 프로젝트나 맵입니다. 각각 별도의 창에서 열립니다.</translation>
    </message>
    <message>
        <source>Repeat horizontally</source>
        <translation>가로 반복</translation>
    </message>
    <message>
        <source>Repeat vertically</source>
        <translation>세로 반복</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>오프셋 X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>오프셋 Y</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>시차 X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>시차 Y</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>색조</translation>
    </message>
    <message>
        <source>Multiplies the layer&apos;s colours. White changes nothing.</source>
        <translation>레이어의 색상에 곱합니다. 흰색이면 변화가 없습니다.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>타일 크기</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>맵 방향</translation>
    </message>
    <message>
        <source>Terrain, generators and checks work on orthogonal and isometric levels.</source>
        <translation>지형, 생성기, 검사는 직교 및 아이소메트릭 레벨에서 작동합니다.</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>직교</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>아이소메트릭</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>엇갈림</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>육각형</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>사투영</translation>
    </message>
    <message>
        <source>Side length</source>
        <translation>변 길이</translation>
    </message>
    <message>
        <source>Shift columns, not rows</source>
        <translation>행 대신 열 엇갈림</translation>
    </message>
    <message>
        <source>Skew X</source>
        <translation>기울기 X</translation>
    </message>
    <message>
        <source>Skew Y</source>
        <translation>기울기 Y</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>Intended: %1</source>
        <translation>의도됨: %1</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>검사 안 됨</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>의도됨</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>모두 수정</translation>
    </message>
    <message>
        <source>Choose what blocks…</source>
        <translation>통행 차단 지정…</translation>
    </message>
    <message>
        <source>Overlay legend</source>
        <translation>오버레이 범례</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>도달 불가</translation>
    </message>
    <message>
        <source>No way from here to the exit</source>
        <translation>여기서는 출구로 갈 수 없음</translation>
    </message>
    <message>
        <source>This changes your paint or something that you locked.</source>
        <translation>직접 그린 내용이나 잠근 것이 바뀝니다.</translation>
    </message>
    <message>
        <source>Not fixed: %1 %2</source>
        <translation>수정 안 됨: %1 %2</translation>
    </message>
    <message>
        <source>Preview of the fix</source>
        <translation>수정 미리 보기</translation>
    </message>
    <message>
        <source>Looking for the smallest change…</source>
        <translation>가장 작은 변경을 찾는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Allow changes to paint and locks</source>
        <translation>직접 그린 내용과 잠금 변경 허용</translation>
    </message>
    <message>
        <source>Nothing can be fixed</source>
        <translation>수정할 수 있는 문제 없음</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Enter: apply the fix</source>
        <translation>Enter: 수정 적용</translation>
    </message>
    <message>
        <source>No cell can be walked on.</source>
        <translation>통행 가능한 칸이 없습니다.</translation>
    </message>
    <message>
        <source>Place a start to measure from.</source>
        <translation>거리를 잴 시작점을 배치하세요.</translation>
    </message>
    <message>
        <source>There is no route from start to exit.</source>
        <translation>시작점에서 출구로 가는 경로가 없습니다.</translation>
    </message>
    <message>
        <source>Teleporter&apos;s jump (dashed)</source>
        <translation>텔레포터 이동(점선)</translation>
    </message>
    <message>
        <source>Joined by a passage</source>
        <translation>통로로 연결됨</translation>
    </message>
    <message>
        <source>Steps from the start</source>
        <translation>시작점부터의 걸음 수</translation>
    </message>
    <message>
        <source>Route and key order</source>
        <translation>경로와 열쇠 순서</translation>
    </message>
    <message>
        <source>Room graph</source>
        <translation>방 그래프</translation>
    </message>
    <message>
        <source>&amp;Walk the level</source>
        <translation>레벨 걸어 보기(&amp;W)</translation>
    </message>
    <message>
        <source>Walk from the &amp;cursor</source>
        <translation>커서 위치에서 걷기(&amp;C)</translation>
    </message>
    <message>
        <source>Fog of war while walking</source>
        <translation>걷는 동안 전장의 안개 표시</translation>
    </message>
    <message>
        <source>Fix &amp;all problems</source>
        <translation>모든 문제 수정(&amp;A)</translation>
    </message>
    <message>
        <source>Unmark as intended</source>
        <translation>의도됨 표시 해제</translation>
    </message>
    <message>
        <source>Mark as intended</source>
        <translation>의도됨으로 표시</translation>
    </message>
    <message>
        <source>The chosen problem is &amp;intended</source>
        <translation>선택한 문제는 의도됨(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>플레이 테스트(&amp;P)</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>이동 방향</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>4방향</translation>
    </message>
    <message>
        <source>Eight, with diagonals</source>
        <translation>8방향(대각선 포함)</translation>
    </message>
    <message>
        <source>Cut corners</source>
        <translation>모서리 통과</translation>
    </message>
    <message>
        <source>A diagonal step may pass a wall&apos;s corner, or squeeze between two</source>
        <translation>대각선으로 벽 모서리를 스치거나 두 모서리 사이를 지날 수 있습니다</translation>
    </message>
    <message>
        <source>Minimum pocket size</source>
        <translation>최소 고립 구역</translation>
    </message>
    <message>
        <source>A cut-off area of fewer cells is not reported, unless an entity is in it</source>
        <translation>이보다 칸이 적은 단절 구역은 엔티티가 없으면 문제로 보지 않습니다</translation>
    </message>
    <message>
        <source>Cost of a step</source>
        <translation>걸음당 비용</translation>
    </message>
    <message>
        <source>The route that is drawn is the cheapest one</source>
        <translation>비용이 가장 낮은 경로를 그립니다</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>걷기</translation>
    </message>
    <message>
        <source>Point at a floor cell to walk from there.</source>
        <translation>걷기 시작할 바닥 칸을 가리키세요.</translation>
    </message>
    <message>
        <source>Arrows or W, A, S, D: walk</source>
        <translation>방향키 또는 W, A, S, D: 걷기</translation>
    </message>
    <message>
        <source>Q, E, Z, C: diagonally</source>
        <translation>Q, E, Z, C: 대각선</translation>
    </message>
    <message>
        <source>F: fog of war</source>
        <translation>F: 전장의 안개</translation>
    </message>
    <message>
        <source>Click: restart there</source>
        <translation>클릭: 그곳에서 다시 시작</translation>
    </message>
    <message>
        <source>Esc: back to editing</source>
        <translation>Esc: 편집으로 돌아가기</translation>
    </message>
    <message>
        <source>Holding: %1</source>
        <translation>소지품: %1</translation>
    </message>
    <message>
        <source>You reached the exit</source>
        <translation>출구에 도달했습니다</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>걷는 중</translation>
    </message>
    <message>
        <source>Prefab problems</source>
        <translation>프리팹 문제</translation>
    </message>
    <message>
        <source>Every socket leads inside and can be joined.</source>
        <translation>모든 연결구가 안으로 통하며 이을 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Edit prefabs</source>
        <translation>프리팹 편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Try it in the level</source>
        <translation>레벨에서 시험(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New prefab</source>
        <translation>새 프리팹(&amp;N)</translation>
    </message>
    <message>
        <source>New prefab from the &amp;selection</source>
        <translation>선택 영역으로 새 프리팹 만들기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Import a prefab…</source>
        <translation>프리팹 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Restore missing built-in prefabs</source>
        <translation>없어진 내장 프리팹 복원</translation>
    </message>
    <message>
        <source>Rename prefab</source>
        <translation>프리팹 이름 바꾸기</translation>
    </message>
    <message>
        <source>&amp;Duplicate prefab</source>
        <translation>프리팹 복제(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me prefab…</source>
        <translation>프리팹 이름 바꾸기(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Resize prefab…</source>
        <translation>프리팹 크기 조정(&amp;R)…</translation>
    </message>
    <message>
        <source>Reset to the built-in prefab</source>
        <translation>내장 프리팹으로 초기화</translation>
    </message>
    <message>
        <source>Reset prefab</source>
        <translation>프리팹 초기화</translation>
    </message>
    <message>
        <source>Delete prefab</source>
        <translation>프리팹 삭제</translation>
    </message>
    <message>
        <source>Prefa&amp;b</source>
        <translation>프리팹(&amp;B)</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>Editing the prefab &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 프리팹 편집 중</translation>
    </message>
    <message>
        <source>Only sockets of the same width join.</source>
        <translation>너비가 같은 연결구끼리만 이어집니다.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>Only sockets with the same tag join.</source>
        <translation>태그가 같은 연결구끼리만 이어집니다.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>The way out of the room</source>
        <translation>방에서 나가는 방향</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Delete socket</source>
        <translation>연결구 삭제</translation>
    </message>
    <message>
        <source>Main room</source>
        <translation>중심 방</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>방</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>복도</translation>
    </message>
    <message>
        <source>%1, %2 × %3, has problems</source>
        <translation>%1, %2 × %3, 문제 있음</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>How often it is picked, relative to the others. With 0 it is placed only to meet its minimum count.</source>
        <translation>다른 것에 비해 뽑히는 빈도입니다. 0이면 최소 개수를 채울 때만 배치됩니다.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>The minimum number of times that it is placed in one dungeon</source>
        <translation>던전 하나에 들어갈 최소 개수</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>The maximum number of times that it is placed in one dungeon</source>
        <translation>던전 하나에 들어갈 최대 개수</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>그린 대로</translation>
    </message>
    <message>
        <source>Turned %1°</source>
        <translation>%1° 회전</translation>
    </message>
    <message>
        <source>Whether it may be placed with this rotation</source>
        <translation>이 방향으로 배치할 수 있는지 여부</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>좌우 반전</translation>
    </message>
    <message>
        <source>Whether it may be mirrored left to right</source>
        <translation>좌우로 뒤집을 수 있는지 여부</translation>
    </message>
    <message>
        <source>Rooms are exported under this name.</source>
        <translation>방을 이 이름으로 내보냅니다.</translation>
    </message>
    <message>
        <source>A dungeon grows from one main room. Corridors go between rooms, and do not count as rooms.</source>
        <translation>던전은 중심 방 하나에서 뻗어 나갑니다. 복도는 방 사이에 놓이며 방으로 세지 않습니다.</translation>
    </message>
    <message>
        <source>May be placed</source>
        <translation>허용 방향</translation>
    </message>
    <message>
        <source>No prefab could be made.</source>
        <translation>프리팹을 만들지 못했습니다.</translation>
    </message>
    <message>
        <source>New prefab</source>
        <translation>새 프리팹</translation>
    </message>
    <message>
        <source>New room</source>
        <translation>새 방</translation>
    </message>
    <message>
        <source>Import a prefab</source>
        <translation>프리팹 가져오기</translation>
    </message>
    <message>
        <source>The map was read with these warnings:</source>
        <translation>맵을 읽었지만 다음 경고가 있습니다:</translation>
    </message>
    <message>
        <source>Restore prefabs</source>
        <translation>프리팹 복원</translation>
    </message>
    <message>
        <source>Duplicate prefab</source>
        <translation>프리팹 복제</translation>
    </message>
    <message>
        <source>Resize prefab</source>
        <translation>프리팹 크기 조정</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>너비 %1</translation>
    </message>
    <message>
        <source>Click the outline: add</source>
        <translation>윤곽선 클릭: 추가</translation>
    </message>
    <message>
        <source>Drag along it: add a wide one</source>
        <translation>윤곽선 따라 드래그: 넓게 추가</translation>
    </message>
    <message>
        <source>Drag a socket: move</source>
        <translation>연결구 드래그: 이동</translation>
    </message>
    <message>
        <source>A socket goes on a cell of the prefab&apos;s outline.</source>
        <translation>연결구는 프리팹 윤곽선의 칸에 놓습니다.</translation>
    </message>
    <message>
        <source>Move socket</source>
        <translation>연결구 이동</translation>
    </message>
    <message>
        <source>Add socket</source>
        <translation>연결구 추가</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>연결구</translation>
    </message>
    <message>
        <source>Place at least one</source>
        <translation>하나 이상 배치</translation>
    </message>
    <message>
        <source>This run did not place &quot;%1&quot;.</source>
        <translation>이번 생성에서는 &quot;%1&quot; 프리팹이 배치되지 않았습니다.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>%1×%2 cells
Change…</source>
        <translation>%1×%2칸
변경…</translation>
    </message>
    <message>
        <source>From the selection</source>
        <translation>선택 영역에서</translation>
    </message>
    <message>
        <source>From the level &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 레벨에서</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>파일에서…</translation>
    </message>
    <message>
        <source>The generator&apos;s own</source>
        <translation>생성기 기본값</translation>
    </message>
    <message>
        <source>Text maps</source>
        <translation>텍스트 맵</translation>
    </message>
    <message>
        <source>Failed here</source>
        <translation>여기서 실패</translation>
    </message>
    <message>
        <source>Lock against rerolls</source>
        <translation>다시 생성되지 않게 잠금</translation>
    </message>
    <message>
        <source>Drag: lock</source>
        <translation>드래그: 잠금</translation>
    </message>
    <message>
        <source>Right-drag or Ctrl-drag: unlock</source>
        <translation>우클릭 드래그 또는 Ctrl+드래그: 잠금 해제</translation>
    </message>
    <message>
        <source>Lock selection</source>
        <translation>선택 영역 잠금</translation>
    </message>
    <message>
        <source>Unlock selection</source>
        <translation>선택 영역 잠금 해제</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>모두 잠금 해제</translation>
    </message>
    <message>
        <source>&amp;Lock selection</source>
        <translation>선택 영역 잠금(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Unlock selection</source>
        <translation>선택 영역 잠금 해제(&amp;U)</translation>
    </message>
    <message>
        <source>Show locks</source>
        <translation>잠금 표시</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>Use preset</source>
        <translation>프리셋 사용</translation>
    </message>
    <message>
        <source>The preset could not be used.</source>
        <translation>프리셋을 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Load a preset</source>
        <translation>프리셋 불러오기</translation>
    </message>
    <message>
        <source>Save the recipe as a preset</source>
        <translation>레시피를 프리셋으로 저장</translation>
    </message>
    <message>
        <source>The preset could not be saved.</source>
        <translation>프리셋을 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>Saved %1. It is now offered for new levels.</source>
        <translation>%1 저장됨. 이제 새 레벨에서 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 저장됨.</translation>
    </message>
    <message>
        <source>Load a preset…</source>
        <translation>프리셋 불러오기…</translation>
    </message>
    <message>
        <source>Save the recipe as a preset…</source>
        <translation>레시피를 프리셋으로 저장…</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>단계 제거</translation>
    </message>
    <message>
        <source>Reseed this step alone</source>
        <translation>이 단계의 시드만 바꾸기</translation>
    </message>
    <message>
        <source>The step&apos;s area</source>
        <translation>단계의 범위</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>단계 추가</translation>
    </message>
    <message>
        <source>Limit the step to the selection</source>
        <translation>단계를 선택 영역으로 제한</translation>
    </message>
    <message>
        <source>Limit step</source>
        <translation>단계 범위 제한</translation>
    </message>
    <message>
        <source>Keep the step out of the selection</source>
        <translation>단계에서 선택 영역 제외</translation>
    </message>
    <message>
        <source>Select the step&apos;s area</source>
        <translation>단계의 범위 선택</translation>
    </message>
    <message>
        <source>Run the step on the whole level</source>
        <translation>레벨 전체에 단계 실행</translation>
    </message>
    <message>
        <source>Swaps this step&apos;s generator, and keeps its area.</source>
        <translation>범위는 그대로 두고 이 단계의 생성기를 바꿉니다.</translation>
    </message>
    <message>
        <source>%1×%2 at %3,%4</source>
        <translation>%3,%4의 %1×%2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Reroll of %1</source>
        <translation>다시 생성: %1</translation>
    </message>
    <message>
        <source>Back to the finished level</source>
        <translation>완성된 레벨로 돌아가기</translation>
    </message>
    <message>
        <source>Show the level as it was after this</source>
        <translation>이 단계 직후의 레벨 보기</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1(%2)</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, 범위: %2</translation>
    </message>
    <message>
        <source>Step %1. Drag to reorder, or press Ctrl+Up or Ctrl+Down.</source>
        <translation>단계 %1. 드래그하거나 Ctrl+↑, Ctrl+↓ 키로 순서를 바꾸세요.</translation>
    </message>
    <message>
        <source>Switch step on</source>
        <translation>단계 켜기</translation>
    </message>
    <message>
        <source>Switch step off</source>
        <translation>단계 끄기</translation>
    </message>
    <message>
        <source>Remove reroll</source>
        <translation>다시 생성 항목 제거</translation>
    </message>
    <message>
        <source>Remove step</source>
        <translation>단계 제거</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>단계 이동</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Horizontal histogram</source>
        <translation>가로축 히스토그램</translation>
    </message>
    <message>
        <source>Vertical histogram</source>
        <translation>세로축 히스토그램</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>지표</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Remove the filter</source>
        <translation>필터 제거</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>정렬 기준</translation>
    </message>
    <message>
        <source>Playable only</source>
        <translation>플레이 가능만</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>높은 순</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>낮은 순</translation>
    </message>
    <message>
        <source>Favourites only</source>
        <translation>즐겨찾기만</translation>
    </message>
    <message>
        <source>Add a filter</source>
        <translation>필터 추가</translation>
    </message>
    <message>
        <source>Unstar seed %1</source>
        <translation>시드 %1 즐겨찾기 해제</translation>
    </message>
    <message>
        <source>Star seed %1</source>
        <translation>시드 %1 즐겨찾기</translation>
    </message>
    <message>
        <source>Use seed %1</source>
        <translation>시드 %1 사용</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Seed gallery</source>
        <translation>시드 갤러리</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>차트</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>값별 비교</translation>
    </message>
    <message>
        <source>Number of seeds</source>
        <translation>시드 개수</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>첫 시드</translation>
    </message>
    <message>
        <source>Next seeds</source>
        <translation>다음 시드</translation>
    </message>
    <message>
        <source>Back to the level</source>
        <translation>레벨로 돌아가기</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>%1 of %2 playable</source>
        <translation>%2개 중 %1개 플레이 가능</translation>
    </message>
    <message>
        <source>Click a seed to use it; your paint and locks stay. Double-click to use it and go back to the level.</source>
        <translation>시드를 클릭하면 적용되며 직접 그린 내용과 잠금은 유지됩니다. 더블 클릭하면 적용하고 레벨로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Click a mark to use its seed. Click a bar to filter by it.</source>
        <translation>점을 클릭하면 그 시드를 사용하고, 막대를 클릭하면 필터링합니다.</translation>
    </message>
    <message>
        <source>Each row is one seed. Click a level to use its value and its seed.</source>
        <translation>한 행이 시드 하나입니다. 레벨을 클릭하면 그 값과 시드를 사용합니다.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>생성 중…</translation>
    </message>
    <message>
        <source>Median %1</source>
        <translation>중앙값 %1</translation>
    </message>
    <message>
        <source>Seed &amp;gallery…</source>
        <translation>시드 갤러리(&amp;G)…</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>%1: %2 (%3%)</source>
        <translation>%1: %2(%3%)</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>산점도</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 대 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>즐겨찾기</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>지표</translation>
    </message>
    <message>
        <source>Point at a seed to see its route and its metrics.</source>
        <translation>시드를 가리키면 경로와 지표가 나타납니다.</translation>
    </message>
    <message>
        <source>%1, and in use</source>
        <translation>%1, 사용 중</translation>
    </message>
    <message>
        <source>No seed passes the filters. Loosen them, or try more seeds.</source>
        <translation>필터에 맞는 시드가 없습니다. 조건을 완화하거나 시드를 더 시도하세요.</translation>
    </message>
    <message>
        <source>There are no favourites yet. Point at a seed and click its star.</source>
        <translation>아직 즐겨찾기가 없습니다. 시드를 가리키고 별을 클릭하세요.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>검색 중…</translation>
    </message>
    <message>
        <source>The search was stopped. Press Continue.</source>
        <translation>검색을 중지했습니다. 계속을 누르세요.</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>시드 %1</translation>
    </message>
    <message>
        <source>Not playable</source>
        <translation>플레이 불가</translation>
    </message>
    <message>
        <source>Not generated</source>
        <translation>생성 안 됨</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>The recipe has no parameter to sweep</source>
        <translation>레시피에 비교할 매개변수가 없습니다</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작 값</translation>
    </message>
    <message>
        <source>To</source>
        <translation>끝 값</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Whole range</source>
        <translation>전체 범위</translation>
    </message>
    <message>
        <source>That changed nothing on the layer &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 레이어에서 바뀐 것이 없습니다.</translation>
    </message>
    <message>
        <source>Painting stays inside the selection. Press Esc to deselect.</source>
        <translation>선택 영역 안에만 그려집니다. 해제하려면 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Click: place the tile chosen in the Tiles panel</source>
        <translation>클릭: 타일 패널에서 고른 타일 배치</translation>
    </message>
    <message>
        <source>Choose a tile in the Tiles panel first.</source>
        <translation>먼저 타일 패널에서 타일을 고르세요.</translation>
    </message>
    <message>
        <source>It needs more points. Press Esc to cancel.</source>
        <translation>점이 더 필요합니다. 그만두려면 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>%1개 모두 보기</translation>
    </message>
    <message>
        <source>Or a single generator:</source>
        <translation>또는 생성기 하나만 사용:</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>타일 %1</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>애니메이션 있음</translation>
    </message>
    <message>
        <source>This tileset&apos;s file could not be read.</source>
        <translation>이 타일셋의 파일을 읽지 못했습니다.</translation>
    </message>
    <message>
        <source>This tileset has no tiles.</source>
        <translation>이 타일셋에는 타일이 없습니다.</translation>
    </message>
    <message>
        <source>Add the new tiles</source>
        <translation>새 타일 추가</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X축</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y축</translation>
    </message>
    <message>
        <source>Move terrain up</source>
        <translation>지형을 위로 이동</translation>
    </message>
    <message>
        <source>Hide tile layers</source>
        <translation>타일 레이어 숨기기</translation>
    </message>
    <message>
        <source>The new terrain is hidden under the map&apos;s tile layers.</source>
        <translation>새 지형이 맵의 타일 레이어 아래에 가려져 있습니다.</translation>
    </message>
    <message>
        <source>Shaping steps, in the selection</source>
        <translation>구조 단계(선택 영역 안)</translation>
    </message>
    <message>
        <source>Shaping steps</source>
        <translation>구조 단계</translation>
    </message>
    <message>
        <source>Finishing steps, in the selection</source>
        <translation>마무리 단계(선택 영역 안)</translation>
    </message>
    <message>
        <source>Finishing steps</source>
        <translation>마무리 단계</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;</source>
        <translation>%1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 is under a teleporter, so nobody can stand on it.</source>
        <translation>%1: 텔레포터 아래에 있어 그 위에 설 수 없습니다.</translation>
    </message>
    <message>
        <source>The level cannot be checked.</source>
        <translation>레벨을 검사할 수 없습니다.</translation>
    </message>
    <message>
        <source>The level is playable.</source>
        <translation>레벨을 플레이할 수 있습니다.</translation>
    </message>
    <message>
        <source>The level is connected.</source>
        <translation>레벨이 모두 연결되어 있습니다.</translation>
    </message>
    <message>
        <source>The level has no floor.</source>
        <translation>레벨에 바닥이 없습니다.</translation>
    </message>
    <message>
        <source>The level cannot be finished.</source>
        <translation>레벨을 클리어할 수 없습니다.</translation>
    </message>
    <message>
        <source>The level can be finished, but the player can get stuck.</source>
        <translation>레벨을 클리어할 수 있지만 진행 불가 상태에 빠질 수 있습니다.</translation>
    </message>
    <message>
        <source>The level can be finished, but has unreachable floor.</source>
        <translation>레벨을 클리어할 수 있지만 고립된 바닥이 있습니다.</translation>
    </message>
    <message>
        <source>The level can be finished, but has entities out of reach.</source>
        <translation>레벨을 클리어할 수 있지만 도달할 수 없는 엔티티가 있습니다.</translation>
    </message>
    <message>
        <source>The level is not connected.</source>
        <translation>레벨에 연결되지 않은 곳이 있습니다.</translation>
    </message>
    <message>
        <source>The level has entities out of reach.</source>
        <translation>레벨에 도달할 수 없는 엔티티가 있습니다.</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>연결됨</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>연결 안 됨</translation>
    </message>
    <message>
        <source>The object %1 of the layer &quot;%2&quot; asks the engine for a solid body, which the checks do not count.</source>
        <translation>&quot;%2&quot; 레이어의 %1 오브젝트가 엔진에 솔리드 물리 바디를 요청하지만 검사에는 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>The object %1 of the layer &quot;%2&quot; covers no cell&apos;s centre, so it does not block. To make it block, widen it.</source>
        <translation>&quot;%2&quot; 레이어의 %1 오브젝트가 어느 칸의 중심도 덮지 않아 통행을 막지 않습니다. 막게 하려면 더 넓히세요.</translation>
    </message>
    <message>
        <source>The object %1 of the layer &quot;%2&quot; has a collision shape or is marked solid, but does not block. To make it block, put it on a layer that blocks.</source>
        <translation>&quot;%2&quot; 레이어의 %1 오브젝트에 충돌 도형이나 솔리드 표시가 있지만 통행을 막지 않습니다. 막게 하려면 통행을 막는 레이어에 놓으세요.</translation>
    </message>
    <message>
        <source>The entity at %1,%2 already has a property &quot;%3&quot;.</source>
        <translation>%1,%2의 엔티티에 이미 &quot;%3&quot; 속성이 있습니다.</translation>
    </message>
    <message>
        <source>The checks pair teleporters by &quot;link&quot;, so it cannot be renamed.</source>
        <translation>검사에서 &quot;link&quot; 속성으로 텔레포터의 짝을 찾으므로 이름을 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>the animations of &quot;%1&quot; do not fit in one image</source>
        <translation>&quot;%1&quot;의 애니메이션이 이미지 하나에 들어가지 않습니다</translation>
    </message>
    <message>
        <source>%1 cannot read groups, so their layers are written without them</source>
        <translation>%1에서는 그룹을 읽을 수 없어 레이어를 그룹 없이 기록합니다</translation>
    </message>
    <message>
        <source>%1 finds layers by name, so one of two with the same name has become &quot;%2&quot;</source>
        <translation>%1에서는 레이어를 이름으로 찾으므로 중복된 이름 하나를 바꿨습니다. 새 이름은 &quot;%2&quot;입니다</translation>
    </message>
    <message>
        <source>%1 fails on class properties, so they are left out</source>
        <translation>%1에서는 클래스 속성이 오류를 일으켜 생략합니다</translation>
    </message>
    <message>
        <source>%1 skips the hidden objects of the layer &quot;%2&quot;</source>
        <translation>%1에서는 &quot;%2&quot; 레이어의 숨긴 오브젝트를 건너뜁니다</translation>
    </message>
    <message>
        <source>%1 gets the shapes of the layer &quot;%2&quot; as triggers, even those outside the level</source>
        <translation>%1에서는 &quot;%2&quot; 레이어의 도형이 레벨 밖에 있는 것까지 트리거가 됩니다</translation>
    </message>
    <message>
        <source>melonJS gives the shapes of the layer &quot;%1&quot; bodies, and needs a class registered for each of their names</source>
        <translation>melonJS에서는 &quot;%1&quot; 레이어의 도형에 물리 바디가 생기며, 도형 이름마다 클래스를 등록해야 합니다</translation>
    </message>
    <message>
        <source>%1 skips the hidden layer &quot;%2&quot;</source>
        <translation>%1에서는 숨긴 &quot;%2&quot; 레이어를 건너뜁니다</translation>
    </message>
    <message>
        <source>%1 differs from the project&apos;s tileset &quot;%2&quot;: the file has changed, or an animation was set in Mapwright. The map gets a copy of the project&apos;s tileset</source>
        <translation>%1 파일이 프로젝트의 &quot;%2&quot; 타일셋과 달라 맵에는 프로젝트 타일셋의 사본을 사용합니다. 파일이 바뀌었거나 Mapwright에서 애니메이션을 설정하면 이렇게 달라집니다</translation>
    </message>
    <message>
        <source>%1 is missing, so the map gets a copy of the project&apos;s tileset &quot;%2&quot;</source>
        <translation>%1 파일이 없어 맵에는 프로젝트에 있는 &quot;%2&quot; 타일셋의 사본을 사용합니다</translation>
    </message>
    <message>
        <source>the map needs %1, which cannot be read: %2</source>
        <translation>맵에 필요한 %1 파일을 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the map still refers to %1, which cannot be read: %2</source>
        <translation>맵이 아직 참조하는 %1 파일을 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the tileset was missing when the map was opened</source>
        <translation>맵을 열 때 타일셋이 없었습니다</translation>
    </message>
    <message>
        <source>the image %1 no longer has the size that its tileset was cut for, so the map gets a copy of it in the old size</source>
        <translation>%1 이미지의 크기가 타일셋을 자를 때와 달라져서 맵에는 원래 크기의 사본을 사용합니다</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; needs %2, which cannot be read: %3</source>
        <translation>&quot;%1&quot; 타일셋에 필요한 %2 파일을 읽을 수 없습니다: %3</translation>
    </message>
    <message>
        <source>%1 cannot read %2, so the map gets a copy of it as a PNG</source>
        <translation>%1에서는 %2 파일을 읽을 수 없어 맵에는 PNG 사본을 사용합니다</translation>
    </message>
    <message>
        <source>%1 has been changed since it was exported.</source>
        <translation>%1 파일이 내보낸 뒤에 변경되었습니다.</translation>
    </message>
    <message>
        <source>%1 is the export of another level, which was called &quot;%2&quot; then.</source>
        <translation>%1 파일은 다른 레벨을 내보낸 것이며, 당시 그 레벨의 이름은 &quot;%2&quot;입니다.</translation>
    </message>
    <message>
        <source>%1 is not known to be an export of this level.</source>
        <translation>%1 파일이 이 레벨을 내보낸 것인지 확인할 수 없습니다.</translation>
    </message>
    <message>
        <source>In Godot, the name &quot;%1&quot; holds the object&apos;s own %1, so that property has become &quot;%2&quot;</source>
        <translation>Godot에서는 오브젝트 자체의 %1 값이 그 이름을 쓰므로 &quot;%1&quot; 속성의 이름을 바꿨습니다. 새 이름은 &quot;%2&quot;입니다</translation>
    </message>
    <message>
        <source>Godot refuses the name of the property &quot;%1&quot;, so it has become &quot;%2&quot;</source>
        <translation>Godot에서 &quot;%1&quot; 속성의 이름을 허용하지 않아 바꿨습니다. 새 이름은 &quot;%2&quot;입니다</translation>
    </message>
    <message>
        <source>row %1 is given twice, and the second counts where they differ: x = %2</source>
        <translation>%1행이 두 번 나옵니다. 서로 다른 곳은 두 번째 것을 따릅니다: x = %2</translation>
    </message>
    <message>
        <source>a cell and the characters of its terrains, as in &quot;4,7 #&quot;</source>
        <translation>칸 좌표와 그 지형의 문자(예: &quot;4,7 #&quot;)</translation>
    </message>
    <message>
        <source>the run has no such hand work</source>
        <translation>이 생성 이력에는 해당 직접 편집 기록이 없습니다</translation>
    </message>
    <message>
        <source>a level has at most %1 records of hand work</source>
        <translation>레벨 하나의 직접 편집 기록은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>line %1: the key &quot;%2&quot; is given twice, so saving drops its first value</source>
        <translation>%1행: &quot;%2&quot; 키가 두 번 나오므로 저장하면 첫 번째 값이 사라집니다</translation>
    </message>
    <message>
        <source>line %1: the file has an unresolved merge conflict. Keep one side or both, and delete the lines that begin with &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;</source>
        <translation>%1행: 파일에 해결되지 않은 병합 충돌이 있습니다. 한쪽 또는 양쪽을 남기고 &lt;&lt;&lt;&lt;&lt;&lt;&lt;, =======, &gt;&gt;&gt;&gt;&gt;&gt;&gt; 기호로 시작하는 줄을 삭제하세요</translation>
    </message>
    <message>
        <source>the level shows %1, which cannot be read: %2</source>
        <translation>레벨에 표시되는 %1 파일을 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the template %1 has changed or gone since the map was opened</source>
        <translation>맵을 연 뒤에 %1 템플릿이 바뀌었거나 없어졌습니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is hidden, but its terrain still decides what blocks</source>
        <translation>&quot;%1&quot; 레이어는 숨겨져 있지만 그 지형이 여전히 통행 차단 여부를 결정합니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is shifted by part of a cell against the others that block, so its collision is on the nearest cells</source>
        <translation>&quot;%1&quot; 레이어가 통행을 막는 다른 레이어와 칸의 일부만큼 어긋나 있어 충돌을 가장 가까운 칸에 둡니다</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot; has another role in the map than in this project; the project&apos;s role is kept</source>
        <translation>&quot;%1&quot; 엔티티 유형의 역할이 맵과 이 프로젝트에서 서로 다릅니다. 프로젝트의 역할을 유지합니다</translation>
    </message>
    <message>
        <source>the checks ignore the property %1, since &quot;%2&quot; is not a value that it can have in this map</source>
        <translation>&quot;%2&quot; 값은 이 맵에서 쓸 수 없으므로 검사에서 %1 속성을 무시합니다</translation>
    </message>
    <message>
        <source>level &quot;%1&quot;: %2</source>
        <translation>&quot;%1&quot; 레벨: %2</translation>
    </message>
    <message>
        <source>the generated %1 has two edited versions, and both are kept</source>
        <translation>생성된 %1 항목에 편집된 버전이 둘 있어 모두 유지합니다</translation>
    </message>
    <message>
        <source>two objects have the id %1; the one at %2,%3 now has %4</source>
        <translation>ID가 %1인 오브젝트가 둘입니다. %2,%3에 있는 것은 이제 %4입니다</translation>
    </message>
    <message>
        <source>%1: this key is not known here, so saving drops it</source>
        <translation>%1: 이 위치에서는 알 수 없는 키이므로 저장하면 사라집니다</translation>
    </message>
    <message>
        <source>a text map holds terrain, and this level has none; choose which of its layers or tiles block, to write them as walls</source>
        <translation>텍스트 맵은 지형을 담는데 이 레벨에는 지형이 없습니다. 벽으로 기록하려면 통행을 막는 레이어나 타일을 지정하세요</translation>
    </message>
    <message>
        <source>the image %1 cannot be read: %2</source>
        <translation>%1 이미지를 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Your edits block the way through a locked door, so a way around that door was opened.</source>
        <translation>편집한 내용이 잠긴 문을 지나는 길을 막아 그 문을 우회하는 길을 냈습니다.</translation>
    </message>
    <message>
        <source>The room that you painted at %1,%2 is not locked, so it cuts through what is generated there.</source>
        <translation>%1,%2에 그린 방이 잠겨 있지 않아 그곳에 생성되는 내용을 가로지릅니다.</translation>
    </message>
    <message>
        <source>Your work on seed %1 is set aside (%2). It returns with that seed.</source>
        <translation>시드 %1에서 한 작업을 보류했습니다(%2). 그 시드로 돌아가면 다시 적용됩니다.</translation>
    </message>
    <message>
        <source>The level is fitted to your edits</source>
        <translation>편집한 내용에 레벨을 맞춥니다</translation>
    </message>
    <message>
        <source>The selection is left as it was, because nothing generated in it could be reached. Include a path in the selection.</source>
        <translation>생성된 곳 어디에도 도달할 수 없어 선택 영역을 그대로 두었습니다. 선택 영역에 길을 포함하세요.</translation>
    </message>
    <message>
        <source>Your repair is applied again</source>
        <translation>수정을 다시 적용합니다</translation>
    </message>
    <message>
        <source>only a finishing generator can repair a level</source>
        <translation>마무리 생성기만 레벨을 수정할 수 있습니다</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>파일이 없습니다</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>파일을 열 수 없습니다</translation>
    </message>
    <message>
        <source>Mapwright does not read %1 files; export a PNG from %1</source>
        <translation>Mapwright는 %1 파일을 읽지 못합니다. %1에서 PNG로 내보내세요</translation>
    </message>
    <message>
        <source>it is a Tiled map, which Mapwright does not draw as an image; export that map as a PNG</source>
        <translation>Tiled 맵이므로 Mapwright에서 이미지로 그리지 않습니다. 그 맵을 PNG로 내보내세요</translation>
    </message>
    <message>
        <source>this is not an image in a format that Mapwright reads; save it as a PNG</source>
        <translation>Mapwright에서 읽을 수 있는 형식의 이미지가 아닙니다. PNG로 저장하세요</translation>
    </message>
    <message>
        <source>the image is damaged</source>
        <translation>이미지가 손상되었습니다</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>%1 엔티티를 추가합니다.</translation>
    </message>
    <message>
        <source>Add %1 at the far end of the level.</source>
        <translation>레벨의 가장 먼 곳에 %1 엔티티를 추가합니다.</translation>
    </message>
    <message>
        <source>This map was exported from the level &quot;%1&quot; of a Mapwright project, and its art cannot be redrawn here. Repair that project and export it again.</source>
        <translation>이 맵은 Mapwright 프로젝트의 &quot;%1&quot; 레벨을 내보낸 것이어서 여기서는 아트를 다시 그릴 수 없습니다. 그 프로젝트를 수정한 뒤 다시 내보내세요.</translation>
    </message>
    <message>
        <source>Widen %1 and its gap.</source>
        <translation>%1 및 그 자리의 틈을 넓힙니다.</translation>
    </message>
    <message>
        <source>Make room around %1.</source>
        <translation>%1 주위에 공간을 만듭니다.</translation>
    </message>
    <message>
        <source>%1 of %2 connected</source>
        <translation>%2개 중 %1개 연결됨</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 may have held hand edits, so it is kept as %2</source>
        <translation>%1 파일에 직접 편집한 내용이 있을 수 있어 %2 파일로 보관합니다</translation>
    </message>
    <message>
        <source>It is on a hidden layer, which still counts.</source>
        <translation>숨긴 레이어에 있지만 여전히 반영됩니다.</translation>
    </message>
    <message>
        <source>Rebuild around my e&amp;dits</source>
        <translation>내 편집에 맞춰 재구성(&amp;D)</translation>
    </message>
    <message>
        <source>Another program is changing %1. Save again when it has finished.</source>
        <translation>다른 프로그램이 %1 파일을 변경하고 있습니다. 끝나면 다시 저장하세요.</translation>
    </message>
    <message>
        <source>Another program has just changed %1. Reload it, or save again to replace it.</source>
        <translation>다른 프로그램이 방금 %1 파일을 변경했습니다. 다시 불러오거나, 다시 저장하여 덮어쓰세요.</translation>
    </message>
    <message>
        <source>%1 has grown. Add the new tiles to use them; those in use keep their pictures.</source>
        <translation>%1 파일이 커졌습니다. 새 타일을 쓰려면 추가하세요. 사용 중인 타일의 그림은 유지됩니다.</translation>
    </message>
    <message>
        <source>%1 has lost columns or rows, so the tiles that lay there have no art. Restore its old size.</source>
        <translation>%1의 열 또는 행이 줄어들어 그 자리에 있던 타일의 그림이 없습니다. 원래 크기로 되돌리세요.</translation>
    </message>
    <message>
        <source>The art does not show what blocks. Click a line to see where.</source>
        <translation>아트만으로는 어디가 막혀 있는지 알 수 없습니다. 항목을 클릭하여 위치를 확인하세요.</translation>
    </message>
    <message>
        <source>Every tile and shape on these layers</source>
        <translation>다음 레이어의 모든 타일과 도형</translation>
    </message>
    <message>
        <source>Writes walls and entities as its loader needs them, and warns of what it will get wrong.</source>
        <translation>벽과 엔티티를 로더에 맞게 기록하고, 잘못 읽을 것은 경고합니다.</translation>
    </message>
    <message>
        <source>One XML element for each cell</source>
        <translation>칸마다 XML 요소 하나</translation>
    </message>
    <message>
        <source>What suits the engine</source>
        <translation>엔진에 맞는 방식</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>재구성</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;: %2</source>
        <translation>&quot;%1&quot; 레벨: %2</translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>단절된 곳은 없습니다.</translation>
    </message>
    <message>
        <source>Counting the steps…</source>
        <translation>걸음 수 계산 중…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Other levels that fail</source>
        <translation>검사에 실패한 다른 레벨</translation>
    </message>
    <message>
        <source>A fix would have to change your edits</source>
        <translation>수정하려면 편집한 내용을 바꿔야 합니다</translation>
    </message>
    <message>
        <source>Fix every seed</source>
        <translation>모든 시드 수정</translation>
    </message>
    <message>
        <source>&quot;Apply&quot; keeps the fix for this seed. &quot;Fix every seed&quot; adds a step to the recipe that checks and repairs each one.</source>
        <translation>&quot;적용&quot;은 이 시드에만 수정을 유지합니다. &quot;모든 시드 수정&quot;은 시드마다 검사하고 수정하는 단계를 레시피에 추가합니다.</translation>
    </message>
    <message>
        <source>Goal and movement rules</source>
        <translation>목표 및 이동 규칙</translation>
    </message>
    <message>
        <source>Goal and &amp;movement rules…</source>
        <translation>목표 및 이동 규칙(&amp;M)…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Playable needs a route from a start to an exit. Connected needs only floor that is all connected.</source>
        <translation>&quot;플레이 가능&quot;은 시작점에서 출구까지 경로가 있어야 합니다. &quot;연결됨&quot;은 바닥이 모두 이어져 있기만 하면 됩니다.</translation>
    </message>
    <message>
        <source>Automatic: reach an exit</source>
        <translation>자동: 출구 도달</translation>
    </message>
    <message>
        <source>Automatic: all floor connected</source>
        <translation>자동: 모든 바닥 연결</translation>
    </message>
    <message>
        <source>Reach an exit</source>
        <translation>출구 도달</translation>
    </message>
    <message>
        <source>All floor connected</source>
        <translation>모든 바닥 연결</translation>
    </message>
    <message>
        <source>Character width</source>
        <translation>캐릭터 너비</translation>
    </message>
    <message>
        <source>The side of the square that the character covers, in cells</source>
        <translation>캐릭터가 차지하는 정사각형의 한 변(칸)</translation>
    </message>
    <message>
        <source>Discard work on a seed</source>
        <translation>시드의 작업 버리기</translation>
    </message>
    <message>
        <source>Back to seed %1</source>
        <translation>%1번 시드로 돌아가기</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Lock painted rooms</source>
        <translation>직접 그린 방 잠금</translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Lock it and rebuild</source>
        <translation>잠그고 재구성</translation>
    </message>
    <message>
        <source>This level was made by older versions of its generators (%1). Regenerating it changes the level, but keeps your edits.</source>
        <translation>이 레벨은 이전 버전의 생성기(%1)로 만들었습니다. 다시 생성하면 레벨이 바뀌지만 편집한 내용은 유지됩니다.</translation>
    </message>
    <message>
        <source>Regenerate anyway</source>
        <translation>그래도 다시 생성</translation>
    </message>
    <message>
        <source>Keep the level</source>
        <translation>레벨 유지</translation>
    </message>
    <message>
        <source>A fix that you accepted. Remove it to get back what was there. It belongs to this seed: another seed sets it aside until you return.</source>
        <translation>적용한 수정입니다. 제거하면 이전 내용이 돌아옵니다. 이 시드에 속하므로 다른 시드로 바꾸면 돌아올 때까지 보류됩니다.</translation>
    </message>
    <message>
        <source>The steps ran once more within this selection. Remove the reroll to get back what was there. It belongs to this seed: another seed sets it aside until you return.</source>
        <translation>이 선택 영역에서 단계를 한 번 더 실행했습니다. 이 다시 생성 항목을 제거하면 이전 내용이 돌아옵니다. 이 시드에 속하므로 다른 시드로 바꾸면 돌아올 때까지 보류됩니다.</translation>
    </message>
    <message>
        <source>Repair of %1</source>
        <translation>수정: %1</translation>
    </message>
    <message>
        <source>Remove repair</source>
        <translation>수정 항목 제거</translation>
    </message>
    <message>
        <source>Connected only</source>
        <translation>연결된 것만</translation>
    </message>
    <message>
        <source>Discard what you have entered here?</source>
        <translation>여기에 입력한 내용을 버릴까요?</translation>
    </message>
    <message>
        <source>only files that end in %1 can be opened</source>
        <translation>확장자가 %1인 파일만 열 수 있습니다</translation>
    </message>
    <message>
        <source>the name of a map must end in %1</source>
        <translation>맵 파일의 확장자는 %1 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>files of this kind can be exported, but not opened</source>
        <translation>이 종류의 파일은 내보낼 수 있지만 열 수는 없습니다</translation>
    </message>
    <message>
        <source>files of this kind can be opened, but not exported</source>
        <translation>이 종류의 파일은 열 수 있지만 내보낼 수는 없습니다</translation>
    </message>
    <message>
        <source>Mapwright project</source>
        <translation>Mapwright 프로젝트</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>파일의 확장자는 %1 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>it was built for another version of Mapwright. Build it again against this one, or ask its author for a new build. (It has %1, and this program %2.)</source>
        <translation>다른 버전의 Mapwright용으로 빌드되었습니다. 이 버전에 맞게 다시 빌드하거나 제작자에게 새 빌드를 요청하세요. (플러그인: %1, 이 프로그램: %2)</translation>
    </message>
    <message>
        <source>Add a &amp;map as a level…</source>
        <translation>맵을 레벨로 추가(&amp;M)…</translation>
    </message>
    <message>
        <source>Tells prefabs, themes and text maps what this terrain is. If several have the same role, the first is used.</source>
        <translation>프리팹, 테마, 텍스트 맵에 이 지형이 무엇인지 알려 줍니다. 역할이 같은 지형이 여럿이면 첫 번째 지형을 사용합니다.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>육지</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>맵</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>맵 추가</translation>
    </message>
    <message>
        <source>files of this kind hold no tileset</source>
        <translation>이 종류의 파일에는 타일셋이 없습니다</translation>
    </message>
    <message>
        <source>the work stopped unexpectedly</source>
        <translation>작업이 예기치 않게 중단되었습니다</translation>
    </message>
    <message>
        <source>The property is no longer there.</source>
        <translation>해당 속성이 더 이상 없습니다.</translation>
    </message>
    <message>
        <source>The level &quot;%1&quot; already has a property &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; 레벨에 이미 &quot;%2&quot; 속성이 있습니다.</translation>
    </message>
    <message>
        <source>The layer that the recipe draws on is gone. Choose another in the Generate menu.</source>
        <translation>레시피가 그리는 레이어가 없어졌습니다. 생성 메뉴에서 다른 레이어를 선택하세요.</translation>
    </message>
    <message>
        <source>%1: there is no such rule</source>
        <translation>%1: 그런 규칙이 없습니다</translation>
    </message>
    <message>
        <source>A Tiled map holds only one level.</source>
        <translation>Tiled 맵에는 레벨을 하나만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>A Tiled map has no terrain layers.</source>
        <translation>Tiled 맵에는 지형 레이어를 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 names the entity type &quot;%2&quot;, which does not exist here</source>
        <translation>%1 파일에 지정된 &quot;%2&quot; 엔티티 유형이 여기에 없습니다</translation>
    </message>
    <message>
        <source>the recipe and the other data in %1 are not added; to keep them, open the map and save it as a project</source>
        <translation>%1 파일의 레시피와 기타 데이터는 추가하지 않습니다. 유지하려면 맵을 열어 프로젝트로 저장하세요</translation>
    </message>
    <message>
        <source>files of this kind are exported, not saved</source>
        <translation>이 종류의 파일은 저장할 수 없고 내보내기만 가능합니다</translation>
    </message>
    <message>
        <source>files of this kind hold no template</source>
        <translation>이 종류의 파일에는 템플릿이 없습니다</translation>
    </message>
    <message>
        <source>a recipe draws on at most %1 tile layers</source>
        <translation>레시피는 최대 %1개의 타일 레이어에 그릴 수 있습니다</translation>
    </message>
    <message>
        <source>the minimum is above the maximum</source>
        <translation>최솟값이 최댓값보다 큽니다</translation>
    </message>
    <message>
        <source>Grid of numbers (CSV)</source>
        <translation>숫자 그리드 (CSV)</translation>
    </message>
    <message>
        <source>Grid of characters (MAP)</source>
        <translation>문자 그리드 (MAP)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the legend; say what it is, as in --legend %1=wall</source>
        <translation>&quot;%1&quot; 기호는 범례에 없습니다. --legend %1=wall 형식으로 뜻을 지정하세요</translation>
    </message>
    <message>
        <source>a template can use only a tileset that has a file of its own, and &quot;%1&quot; has none</source>
        <translation>템플릿은 별도 파일이 있는 타일셋만 쓸 수 있는데, &quot;%1&quot; 타일셋에는 파일이 없습니다</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; contains itself</source>
        <translation>&quot;%1&quot; 클래스가 자기 자신을 포함합니다</translation>
    </message>
    <message>
        <source>the classes have more members than the limit of %1</source>
        <translation>클래스의 전체 멤버 수가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>the classes of the Tiled project are not used: %1</source>
        <translation>Tiled 프로젝트의 클래스를 사용하지 않습니다: %1</translation>
    </message>
    <message>
        <source>The tiles that draw the generated walls do not block in this game. Choose other tiles, or make these block in their tileset.</source>
        <translation>생성된 벽을 그리는 타일이 이 게임에서는 통행을 막지 않습니다. 다른 타일을 선택하거나 타일셋에서 이 타일이 통행을 막도록 설정하세요.</translation>
    </message>
    <message>
        <source>The map was resized on one side and edited on the other.</source>
        <translation>한쪽에서는 맵 크기를 바꾸고 다른 쪽에서는 맵을 편집했습니다.</translation>
    </message>
    <message>
        <source>%1 could not be changed in place, so all of it was written anew. The old file is kept as %2.</source>
        <translation>%1 파일을 부분 수정할 수 없어 전체를 새로 썼습니다. 이전 파일은 %2 파일로 보관했습니다.</translation>
    </message>
    <message>
        <source>The file was saved, but its backup was not. %1</source>
        <translation>파일은 저장했지만 백업은 저장하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Some values of %1 had also been changed on disk. Yours replace them, and the old file is kept as %2.</source>
        <translation>%1 파일의 일부 값이 디스크에서도 변경되어 있었습니다. 내 값으로 바꾸고 이전 파일은 %2 파일로 보관했습니다.</translation>
    </message>
    <message>
        <source>that is not the name of a template file</source>
        <translation>템플릿 파일의 이름이 아닙니다</translation>
    </message>
    <message>
        <source>A theme or a recipe draws with &quot;%1&quot;, so it cannot be deleted.</source>
        <translation>&quot;%1&quot; 항목은 테마나 레시피에서 쓰고 있어 삭제할 수 없습니다.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>오브젝트(&amp;O)</translation>
    </message>
    <message>
        <source>Restore my version</source>
        <translation>내 버전 복원</translation>
    </message>
    <message>
        <source>Use theirs</source>
        <translation>상대 버전 사용</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>디스크의 %1 파일이 변경되었습니다.</translation>
    </message>
    <message>
        <source>The shape that you draw next</source>
        <translation>다음에 그릴 도형</translation>
    </message>
    <message>
        <source>Whole tile</source>
        <translation>타일 전체</translation>
    </message>
    <message>
        <source>Gives each picked tile one rectangle that covers it.</source>
        <translation>선택한 타일마다 전체를 덮는 사각형 하나를 지정합니다.</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>윤곽 따기</translation>
    </message>
    <message>
        <source>Gives each picked tile the outline of its opaque pixels.</source>
        <translation>선택한 타일마다 불투명한 픽셀의 윤곽선을 도형으로 지정합니다.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Removes the shapes of each picked tile.</source>
        <translation>선택한 각 타일의 도형을 제거합니다.</translation>
    </message>
    <message>
        <source>Edit collision shapes</source>
        <translation>충돌 도형 편집</translation>
    </message>
    <message>
        <source>Drag to draw a shape, or click the points of a polygon. Click a shape to move or reshape it, and press Delete to remove it. Hold Shift to draw over another shape.</source>
        <translation>드래그하여 도형을 그리거나 다각형의 점을 차례로 클릭하세요. 도형을 클릭하면 옮기거나 모양을 바꿀 수 있고, Delete 키로 제거합니다. 다른 도형 위에 그리려면 Shift 키를 누르고 그리세요.</translation>
    </message>
    <message>
        <source>&amp;Edit tileset…</source>
        <translation>타일셋 편집(&amp;E)…</translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation>충돌 도형</translation>
    </message>
    <message>
        <source>What to edit</source>
        <translation>편집 대상</translation>
    </message>
    <message>
        <source>Wang sets</source>
        <translation>Wang 세트</translation>
    </message>
    <message>
        <source>Edit tileset</source>
        <translation>타일셋 편집</translation>
    </message>
    <message>
        <source>This tileset is saved inside the open file.</source>
        <translation>이 타일셋은 열려 있는 파일 안에 저장됩니다.</translation>
    </message>
    <message>
        <source>Saving writes your changes to %1.</source>
        <translation>저장하면 변경 내용을 %1 파일에 씁니다.</translation>
    </message>
    <message>
        <source>Click a tile, or drag over several.</source>
        <translation>타일을 클릭하거나 여러 타일을 드래그하세요.</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>How often this tile is chosen among those that fit equally well</source>
        <translation>똑같이 잘 맞는 타일 중에서 이 타일이 선택되는 빈도</translation>
    </message>
    <message>
        <source>Corner set</source>
        <translation>모서리 세트</translation>
    </message>
    <message>
        <source>Edge set</source>
        <translation>변 세트</translation>
    </message>
    <message>
        <source>Mixed set</source>
        <translation>혼합 세트</translation>
    </message>
    <message>
        <source>Wang colours</source>
        <translation>Wang 색상</translation>
    </message>
    <message>
        <source>Add Wang set</source>
        <translation>Wang 세트 추가</translation>
    </message>
    <message>
        <source>Delete Wang set</source>
        <translation>Wang 세트 삭제</translation>
    </message>
    <message>
        <source>Add colour</source>
        <translation>색상 추가</translation>
    </message>
    <message>
        <source>Delete colour</source>
        <translation>색상 삭제</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>색상 %1</translation>
    </message>
    <message>
        <source>A Wang set says which tiles fit together, so that the terrain brush can choose them. Tiled calls it a terrain set. Press + to add one.</source>
        <translation>Wang 세트는 어떤 타일끼리 맞물리는지 정하여 지형 브러시가 타일을 고를 수 있게 합니다. Tiled에서는 지형 세트라고 합니다. 추가하려면 + 버튼을 누르세요.</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>세트 이름</translation>
    </message>
    <message>
        <source>Chosen colour</source>
        <translation>선택한 색상</translation>
    </message>
    <message>
        <source>Drag on the tiles to paint this colour. Shift paints whole tiles, and the right button erases.</source>
        <translation>타일 위를 드래그하여 이 색상을 칠하세요. Shift 키를 누르면 타일 전체를 칠하고, 오른쪽 버튼으로 지웁니다.</translation>
    </message>
    <message>
        <source>Paint Wang colours</source>
        <translation>Wang 색상 칠하기</translation>
    </message>
    <message>
        <source>That is the open map itself. Save it instead, or export to another file.</source>
        <translation>지금 열려 있는 맵 파일입니다. 내보내는 대신 저장하거나 다른 파일로 내보내세요.</translation>
    </message>
    <message>
        <source>How fast the game scrolls this layer. View &gt; Preview parallax shows it.</source>
        <translation>게임에서 이 레이어가 스크롤되는 속도입니다. 보기 &gt; 시차 미리 보기로 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>Draw from top to bottom</source>
        <translation>위에서 아래로 그리기</translation>
    </message>
    <message>
        <source>Objects that are lower on the map are drawn in front. Otherwise they are drawn in the order of the list.</source>
        <translation>맵에서 아래쪽에 있는 오브젝트를 앞에 그립니다. 끄면 목록 순서대로 그립니다.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>Pixels are the numbers that Tiled shows.</source>
        <translation>픽셀은 Tiled에 표시되는 수치입니다.</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Follows the template %1, except in the bold rows.</source>
        <translation>굵게 표시된 행 외에는 %1 템플릿을 따릅니다.</translation>
    </message>
    <message>
        <source>Draw the path</source>
        <translation>경로 그리기</translation>
    </message>
    <message>
        <source>Place the point</source>
        <translation>점 배치</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>모든 레벨</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>&amp;Find objects…</source>
        <translation>오브젝트 찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>오브젝트 검색</translation>
    </message>
    <message>
        <source>Search names, classes and properties</source>
        <translation>이름, 클래스, 속성 검색</translation>
    </message>
    <message>
        <source>This layer draws from top to bottom, so the order does not show. The Inspector&apos;s Layer tab changes that.</source>
        <translation>이 레이어는 위에서 아래로 그리므로 순서가 화면에 반영되지 않습니다. 인스펙터의 레이어 탭에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Raise to the &amp;top</source>
        <translation>맨 위로 올리기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Raise object</source>
        <translation>오브젝트 올리기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower object</source>
        <translation>오브젝트 내리기(&amp;L)</translation>
    </message>
    <message>
        <source>Lower to the &amp;bottom</source>
        <translation>맨 아래로 내리기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Move to layer</source>
        <translation>레이어로 이동(&amp;M)</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>레이어로 이동</translation>
    </message>
    <message>
        <source>Ctrl: one corner or edge</source>
        <translation>Ctrl: 모서리나 변 하나</translation>
    </message>
    <message>
        <source>This map&apos;s tilesets have no Wang sets. Paint one with Art &gt; Edit tileset, or add a terrain layer.</source>
        <translation>이 맵의 타일셋에는 Wang 세트가 없습니다. 아트 &gt; 타일셋 편집에서 칠해 만들거나 지형 레이어를 추가하세요.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; blocks.</source>
        <translation>&quot;%1&quot; 레이어가 통행을 막습니다.</translation>
    </message>
    <message>
        <source>What has the property &quot;%1&quot; blocks.</source>
        <translation>&quot;%1&quot; 속성이 있는 것은 통행을 막습니다.</translation>
    </message>
    <message>
        <source>Tiles with a collision shape block.</source>
        <translation>충돌 도형이 있는 타일은 통행을 막습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means: %2.</source>
        <translation>&quot;%1&quot;의 뜻: %2.</translation>
    </message>
    <message>
        <source>This map suggests the rules shown on the canvas. %1</source>
        <translation>이 맵에서 추정한 규칙을 캔버스에 표시했습니다. %1</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>이 규칙 사용</translation>
    </message>
    <message>
        <source>What &amp;blocks, starts and exits…</source>
        <translation>통행 차단, 시작점, 출구(&amp;B)…</translation>
    </message>
    <message>
        <source>Tiles for generated terrain</source>
        <translation>생성된 지형에 쓸 타일</translation>
    </message>
    <message>
        <source>Single tiles</source>
        <translation>개별 타일</translation>
    </message>
    <message>
        <source>Draw with</source>
        <translation>그리기 방식</translation>
    </message>
    <message>
        <source>Like the floor</source>
        <translation>바닥과 같음</translation>
    </message>
    <message>
        <source>Like the wall</source>
        <translation>벽과 같음</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>타일 없음</translation>
    </message>
    <message>
        <source>&amp;Tiles for generated terrain…</source>
        <translation>생성된 지형에 쓸 타일(&amp;T)…</translation>
    </message>
    <message>
        <source>The recipe draws on the layer &quot;%1&quot;, with the map&apos;s own tiles.</source>
        <translation>레시피는 맵 자체의 타일로 &quot;%1&quot; 레이어에 그립니다.</translation>
    </message>
    <message>
        <source>Choose other tiles…</source>
        <translation>다른 타일 선택…</translation>
    </message>
    <message>
        <source>The template could not be saved.</source>
        <translation>템플릿을 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>Tiled templates</source>
        <translation>Tiled 템플릿</translation>
    </message>
    <message>
        <source>&amp;Update the template from this object</source>
        <translation>이 오브젝트로 템플릿 업데이트(&amp;U)</translation>
    </message>
    <message>
        <source>Update template</source>
        <translation>템플릿 업데이트</translation>
    </message>
    <message>
        <source>Reset to the t&amp;emplate</source>
        <translation>템플릿 값으로 초기화(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Detach from the template</source>
        <translation>템플릿에서 분리(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Place a template…</source>
        <translation>템플릿 배치(&amp;P)…</translation>
    </message>
    <message>
        <source>Place a template</source>
        <translation>템플릿 배치</translation>
    </message>
    <message>
        <source>&amp;Save as a template…</source>
        <translation>템플릿으로 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>템플릿으로 저장</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>템플릿</translation>
    </message>
    <message>
        <source>Shift-click: place and continue</source>
        <translation>Shift+클릭: 배치하고 계속</translation>
    </message>
    <message>
        <source>Select an object, and save it as a template.</source>
        <translation>오브젝트를 선택하여 템플릿으로 저장하세요.</translation>
    </message>
    <message>
        <source>Click one to place it.</source>
        <translation>배치할 템플릿을 클릭하세요.</translation>
    </message>
    <message>
        <source>Preview paralla&amp;x</source>
        <translation>시차 미리 보기(&amp;X)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Starts and exits</source>
        <translation>시작점과 출구</translation>
    </message>
    <message>
        <source>What blocks, starts and exits</source>
        <translation>통행 차단, 시작점, 출구</translation>
    </message>
    <message>
        <source>These rules hold for every map in the folder. Saving writes them to %1.</source>
        <translation>이 규칙은 폴더의 모든 맵에 적용됩니다. 저장하면 규칙을 %1 파일에 씁니다.</translation>
    </message>
    <message>
        <source>Tiles with shapes</source>
        <translation>도형 있는 타일</translation>
    </message>
    <message>
        <source>Every tile that has a collision shape blocks.</source>
        <translation>충돌 도형이 있는 모든 타일이 통행을 막습니다.</translation>
    </message>
    <message>
        <source>Blocking properties</source>
        <translation>통행 차단 속성</translation>
    </message>
    <message>
        <source>Tiles, objects and layers with one of these properties block. Write NAME or NAME=VALUE, with commas between them.</source>
        <translation>이 속성 중 하나가 있는 타일, 오브젝트, 레이어는 통행을 막습니다. 이름 또는 이름=값 형식으로 쓰고 쉼표로 구분하세요.</translation>
    </message>
    <message>
        <source>Cells with no tile</source>
        <translation>타일 없는 칸</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>통행 차단</translation>
    </message>
    <message>
        <source>Reach an exit from the start</source>
        <translation>시작점에서 출구 도달</translation>
    </message>
    <message>
        <source>Every area is connected, or has an exit</source>
        <translation>모든 구역이 연결되거나 출구가 있음</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>특별한 의미 없음</translation>
    </message>
    <message>
        <source>Objects of this class or name are</source>
        <translation>클래스나 이름별 오브젝트의 의미</translation>
    </message>
    <message>
        <source>The tiles of this layer are</source>
        <translation>레이어별 타일의 의미</translation>
    </message>
    <message>
        <source>Click here, then click on the canvas.</source>
        <translation>여기를 클릭한 뒤 캔버스를 클릭하세요.</translation>
    </message>
    <message>
        <source>A list of these</source>
        <translation>이 유형의 목록</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>Text of several lines</source>
        <translation>여러 줄 텍스트</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>제한</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>항목 추가</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Remove item</source>
        <translation>항목 제거</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>공백</translation>
    </message>
    <message>
        <source>Remember this for the folder</source>
        <translation>이 폴더에 대해 기억</translation>
    </message>
    <message>
        <source>What the map&apos;s symbols mean</source>
        <translation>맵 기호의 뜻</translation>
    </message>
    <message>
        <source>The legend could not be remembered.</source>
        <translation>범례를 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>Overrides an inherited value</source>
        <translation>상속된 값을 재정의합니다</translation>
    </message>
    <message>
        <source>The map has changed on disk, and the changes cannot be merged. %1</source>
        <translation>디스크의 맵이 변경되었으며 변경 내용을 병합할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Another program has changed the map&apos;s files, and its changes are merged in.</source>
        <translation>다른 프로그램이 맵의 파일을 변경하여 그 내용을 병합했습니다.</translation>
    </message>
    <message>
        <source>Save this as a Mapwright project? You can export Tiled maps from it.</source>
        <translation>Mapwright 프로젝트로 저장할까요? 프로젝트에서 Tiled 맵을 내보낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Save your work under another name?</source>
        <translation>작업을 다른 이름으로 저장할까요?</translation>
    </message>
    <message>
        <source>The map has changed on disk, and the changes cannot be merged. Saving it would lose them.</source>
        <translation>디스크의 맵이 변경되었으며 변경 내용을 병합할 수 없습니다. 맵을 저장하면 그 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Saved, with these warnings:</source>
        <translation>저장했지만 다음 경고가 있습니다:</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>The Wang set that the recipe draws with has changed. Choose its tiles again in the Generate menu.</source>
        <translation>레시피가 사용하는 Wang 세트가 변경되었습니다. 생성 메뉴에서 타일을 다시 선택하세요.</translation>
    </message>
    <message>
        <source>No start is needed.</source>
        <translation>시작점은 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>X %1, Y %2</source>
        <translation>X %1, Y %2</translation>
    </message>
    <message>
        <source>files of this kind hold no theme</source>
        <translation>이 종류의 파일에는 테마가 없습니다</translation>
    </message>
    <message>
        <source>the project has no definition with this uid</source>
        <translation>프로젝트에 이 uid의 정의가 없습니다</translation>
    </message>
    <message>
        <source>there are more layers than the limit of %1</source>
        <translation>레이어 수가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no image file, so its tiles cannot be shown</source>
        <translation>&quot;%1&quot;에 이미지 파일이 없어 타일을 표시할 수 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no tile %2, so it is left out</source>
        <translation>&quot;%1&quot;에 %2번 타일이 없어 생략합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the walls, so its rules are left out</source>
        <translation>&quot;%1&quot;의 격자가 벽의 격자와 달라 그 규칙을 생략합니다</translation>
    </message>
    <message>
        <source>a project can have at most %1 layers with rules</source>
        <translation>프로젝트에는 규칙이 있는 레이어를 최대 %1개까지 둘 수 있습니다</translation>
    </message>
    <message>
        <source>a theme has at most %1 rules and groups</source>
        <translation>테마에는 규칙과 그룹을 최대 %1개까지 둘 수 있습니다</translation>
    </message>
    <message>
        <source>two rules have the same uid</source>
        <translation>두 규칙의 uid가 같습니다</translation>
    </message>
    <message>
        <source>an entity type cannot have this name</source>
        <translation>엔티티 유형에는 이 이름을 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>there are more entity types than the limit of %1</source>
        <translation>엔티티 유형 수가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; refers to entities that are not in the export, so those references are empty</source>
        <translation>&quot;%1&quot; 레벨이 내보내기에 없는 엔티티를 참조하므로 해당 참조는 비어 있습니다</translation>
    </message>
    <message>
        <source>LDtk cannot rotate entities, so those of the type &quot;%1&quot; are upright</source>
        <translation>LDtk에서는 엔티티를 회전할 수 없어 &quot;%1&quot; 유형의 엔티티를 똑바로 놓습니다</translation>
    </message>
    <message>
        <source>the project has no such enum</source>
        <translation>프로젝트에 해당 열거형이 없습니다</translation>
    </message>
    <message>
        <source>Mapwright does not know this type of field</source>
        <translation>Mapwright가 알지 못하는 필드 유형입니다</translation>
    </message>
    <message>
        <source>LDtk has no classes and no lists of lists, so the property &quot;%1&quot; is left out</source>
        <translation>LDtk에는 클래스와 중첩 목록이 없어 &quot;%1&quot; 속성을 생략합니다</translation>
    </message>
    <message>
        <source>LDtk has one type for each field, so the values of &quot;%1&quot; that have another are left out</source>
        <translation>LDtk에서는 필드마다 유형이 하나뿐이어서 &quot;%1&quot;의 값 중 유형이 다른 것은 생략합니다</translation>
    </message>
    <message>
        <source>there is no terrain &quot;%1&quot;; there are %2</source>
        <translation>&quot;%1&quot; 지형이 없습니다. 있는 지형: %2</translation>
    </message>
    <message>
        <source>there is no IntGrid value &quot;%1&quot;; there are %2</source>
        <translation>&quot;%1&quot; IntGrid 값이 없습니다. 있는 값: %2</translation>
    </message>
    <message>
        <source>%1×%2 numbers</source>
        <translation>숫자 %1×%2개</translation>
    </message>
    <message>
        <source>cell %1,%2 is not a whole number from 0</source>
        <translation>%1,%2 칸이 0 이상의 정수가 아닙니다</translation>
    </message>
    <message>
        <source>the layer has no value %1, so such cells are read as empty</source>
        <translation>레이어에 %1 값이 없어 해당 칸을 빈칸으로 읽습니다</translation>
    </message>
    <message>
        <source>LDtk has no image layers, so &quot;%1&quot; is left out</source>
        <translation>LDtk에는 이미지 레이어가 없어 &quot;%1&quot; 레이어를 생략합니다</translation>
    </message>
    <message>
        <source>LDtk&apos;s layers have no tint, blend mode or properties, so those of &quot;%1&quot; are left out</source>
        <translation>LDtk의 레이어에는 색조, 혼합 모드, 속성이 없어 &quot;%1&quot;의 해당 설정을 생략합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the level and was changed, so it is hidden, and a new layer has its tiles</source>
        <translation>&quot;%1&quot; 레이어는 격자가 레벨과 다른데 변경되었으므로 숨기고, 그 타일은 새 레이어에 담습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the level, so it is resized at its right and bottom</source>
        <translation>&quot;%1&quot; 레이어는 격자가 레벨과 달라 오른쪽과 아래쪽에서 크기를 조정합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no value for some terrains, so they are in an IntGrid of their own</source>
        <translation>&quot;%1&quot;에 일부 지형의 값이 없어 해당 지형을 별도의 IntGrid에 담습니다</translation>
    </message>
    <message>
        <source>LDtk cannot scale or tilt tiles, so such tile objects of &quot;%1&quot; are left out</source>
        <translation>LDtk에서는 타일의 크기를 바꾸거나 기울일 수 없어 &quot;%1&quot;의 해당 타일 오브젝트를 생략합니다</translation>
    </message>
    <message>
        <source>LDtk&apos;s tiles are square, so those of &quot;%1&quot; are left out</source>
        <translation>LDtk의 타일은 정사각형이므로 &quot;%1&quot;의 타일을 생략합니다</translation>
    </message>
    <message>
        <source>the tiles of &quot;%1&quot; that are outside the level are left out</source>
        <translation>&quot;%1&quot;의 타일 중 레벨 밖에 있는 것은 생략합니다</translation>
    </message>
    <message>
        <source>some tiles of &quot;%1&quot; are off the grid. Loaders draw them there, but LDtk&apos;s editor moves them onto it</source>
        <translation>&quot;%1&quot;의 일부 타일이 격자에서 벗어나 있습니다. 로더는 그 자리에 그리지만 LDtk 편집기는 격자에 맞춰 옮깁니다</translation>
    </message>
    <message>
        <source>LDtk has no polygons, lines or texts, so those of &quot;%1&quot; are left out</source>
        <translation>LDtk에는 다각형, 선, 텍스트가 없어 &quot;%1&quot;의 해당 오브젝트를 생략합니다</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 프로젝트</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; would have %2×%3 cells in the level &quot;%4&quot;, and the limit is %5</source>
        <translation>&quot;%4&quot; 레벨에서 &quot;%1&quot; 레이어가 %2×%3칸이 되어 한도(%5)를 넘습니다</translation>
    </message>
    <message>
        <source>this field has no definition, so it is left out</source>
        <translation>이 필드는 정의가 없어 생략합니다</translation>
    </message>
    <message>
        <source>a background image that is scaled or cropped is not shown, but an export to LDtk keeps it</source>
        <translation>크기를 바꾸거나 자른 배경 이미지는 표시되지 않지만 LDtk로 내보낼 때는 유지됩니다</translation>
    </message>
    <message>
        <source>tiles that are off the grid are moved onto it, as in LDtk&apos;s editor</source>
        <translation>격자에서 벗어난 타일은 LDtk 편집기에서처럼 격자에 맞춰 옮깁니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than the level, so it is not edited or checked here. An export to LDtk keeps it as it is</source>
        <translation>&quot;%1&quot; 레이어는 격자가 레벨과 달라 여기서 편집하거나 검사하지 않습니다. LDtk로 내보낼 때는 그대로 유지됩니다</translation>
    </message>
    <message>
        <source>some stored tiles of &quot;%1&quot; are not those that its rules place in LDtk 1.5. The rules&apos; tiles replace them</source>
        <translation>&quot;%1&quot;에 저장된 일부 타일이 LDtk 1.5에서 규칙이 배치하는 타일과 다릅니다. 규칙의 타일로 대체합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not block, because it is below &quot;%2&quot;. Move it up if it should</source>
        <translation>&quot;%1&quot; 레이어는 &quot;%2&quot; 아래에 있어 통행을 차단하지 않습니다. 차단해야 한다면 위로 옮기세요</translation>
    </message>
    <message>
        <source>this is not an LDtk project: it has no jsonVersion or no defs</source>
        <translation>LDtk 프로젝트가 아닙니다. jsonVersion 또는 defs가 없습니다</translation>
    </message>
    <message>
        <source>it is from LDtk %1, and Mapwright reads 0.9 to 1.5; save it with one of those</source>
        <translation>LDtk %1 버전의 파일이며 Mapwright는 0.9부터 1.5까지 읽습니다. 이 범위의 버전으로 저장하세요</translation>
    </message>
    <message>
        <source>the project has no auto-layer rules</source>
        <translation>프로젝트에 자동 레이어 규칙이 없습니다</translation>
    </message>
    <message>
        <source>LDtk has only square cells on an orthogonal grid, and the level &quot;%1&quot; has others</source>
        <translation>LDtk는 직교 격자의 정사각형 칸만 지원하는데 &quot;%1&quot; 레벨의 칸은 그렇지 않습니다</translation>
    </message>
    <message>
        <source>LDtk has no place for the movement settings of &quot;%1&quot;, so a check of the export uses the defaults</source>
        <translation>LDtk에는 &quot;%1&quot;의 이동 설정을 저장할 곳이 없어 내보낸 파일을 검사할 때는 기본값을 사용합니다</translation>
    </message>
    <message>
        <source>a square of numbers with an odd size</source>
        <translation>한 변이 홀수인 정사각형 숫자 배열</translation>
    </message>
    <message>
        <source>LDtk needs one sheet for each tileset, so the tiles of &quot;%1&quot; that have none are left out</source>
        <translation>LDtk에서는 타일셋마다 시트가 하나 필요하므로 &quot;%1&quot;의 타일 중 시트가 없는 것은 생략합니다</translation>
    </message>
    <message>
        <source>LDtk has no animations, so the tiles of &quot;%1&quot; stand still</source>
        <translation>LDtk에는 애니메이션이 없어 &quot;%1&quot;의 타일은 움직이지 않습니다</translation>
    </message>
    <message>
        <source>a width and a height above 0</source>
        <translation>0보다 큰 너비와 높이</translation>
    </message>
    <message>
        <source>a prop cannot have a role</source>
        <translation>소품에는 역할을 지정할 수 없습니다</translation>
    </message>
    <message>
        <source>theme &quot;%1&quot;: two rules have the id %2; the second now has %3</source>
        <translation>&quot;%1&quot; 테마: 두 규칙의 ID가 %2번으로 같아 두 번째 규칙을 %3번으로 바꿨습니다</translation>
    </message>
    <message>
        <source>x, y, &quot;is&quot; or &quot;not&quot;, and a terrain</source>
        <translation>x, y, &quot;is&quot; 또는 &quot;not&quot;, 지형</translation>
    </message>
    <message>
        <source>a tile, or a tile with x and y</source>
        <translation>타일 또는 x와 y가 있는 타일</translation>
    </message>
    <message>
        <source>the rules stack their tiles on more layers than the limit of %1</source>
        <translation>규칙이 타일을 쌓는 레이어 수가 한도(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>A prefab holds only terrain, entities, props and one layer of tiles.</source>
        <translation>프리팹에는 지형, 엔티티, 소품과 타일 레이어 하나만 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>A sprite can have several tiles only if their sheet is an image file.</source>
        <translation>시트가 이미지 파일일 때만 스프라이트에 여러 타일을 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A theme has at most %1 rules and groups.</source>
        <translation>테마에는 규칙과 그룹을 최대 %1개까지 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>내 규칙</translation>
    </message>
    <message>
        <source>Each group of terrains needs a name of its own.</source>
        <translation>지형 그룹마다 고유한 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>A rule of &quot;%1&quot; still uses this group of terrains.</source>
        <translation>&quot;%1&quot;의 규칙이 아직 이 지형 그룹을 사용합니다.</translation>
    </message>
    <message>
        <source>Rules follow terrain, and this level has none.</source>
        <translation>규칙은 지형을 따르는데 이 레벨에는 지형이 없습니다.</translation>
    </message>
    <message>
        <source>A pattern has at most %1×%1 cells. Select a smaller spot.</source>
        <translation>패턴은 최대 %1×%1칸입니다. 더 작은 영역을 선택하세요.</translation>
    </message>
    <message>
        <source>There is no hand-placed tile there. Stamp some from the Tiles panel first.</source>
        <translation>그곳에는 직접 놓은 타일이 없습니다. 먼저 타일 패널에서 타일을 골라 찍으세요.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>%1 (group)</source>
        <translation>%1(그룹)</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1 아님</translation>
    </message>
    <message>
        <source>Any cell</source>
        <translation>모든 칸</translation>
    </message>
    <message>
        <source>%1 above</source>
        <translation>위: %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>오른쪽: %1</translation>
    </message>
    <message>
        <source>%1 below</source>
        <translation>아래: %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>왼쪽: %1</translation>
    </message>
    <message>
        <source>Larger box</source>
        <translation>더 큰 상자</translation>
    </message>
    <message>
        <source>Half box, mirrored</source>
        <translation>반쪽 상자(대칭)</translation>
    </message>
    <message>
        <source>Use art from a project</source>
        <translation>프로젝트의 아트 사용</translation>
    </message>
    <message>
        <source>Images, Tiled tilesets and LDtk projects</source>
        <translation>이미지, Tiled 타일셋, LDtk 프로젝트</translation>
    </message>
    <message>
        <source>New prop</source>
        <translation>새 소품</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>소품</translation>
    </message>
    <message>
        <source>Add prop</source>
        <translation>소품 추가</translation>
    </message>
    <message>
        <source>Click to place it, or scatter it with a step. The legend says which cells it covers and whether it blocks.</source>
        <translation>클릭해 배치하거나 단계로 흩뿌리세요. 차지하는 칸과 통행 차단 여부는 범례에서 정합니다.</translation>
    </message>
    <message>
        <source>Make a &amp;prop of the picked tiles…</source>
        <translation>고른 타일로 소품 만들기(&amp;P)…</translation>
    </message>
    <message>
        <source>A missing mask takes the flipped tiles of another, so a sheet needs only one side.</source>
        <translation>없는 마스크는 다른 마스크의 타일을 뒤집어 쓰므로 시트에는 한쪽만 있으면 됩니다.</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>좌우 대칭</translation>
    </message>
    <message>
        <source>Mirror top to bottom</source>
        <translation>상하 대칭</translation>
    </message>
    <message>
        <source>Flip these tiles horizontally</source>
        <translation>이 타일들 좌우 뒤집기</translation>
    </message>
    <message>
        <source>Flip these tiles vertically</source>
        <translation>이 타일들 상하 뒤집기</translation>
    </message>
    <message>
        <source>Rotate these tiles</source>
        <translation>이 타일들 회전</translation>
    </message>
    <message>
        <source>Mask %1 is drawn with flipped tiles.</source>
        <translation>%1번 마스크는 뒤집은 타일로 그립니다.</translation>
    </message>
    <message>
        <source>Only rules draw it.</source>
        <translation>규칙으로만 그립니다.</translation>
    </message>
    <message>
        <source>Scenery, which need not be reachable and may hang on a wall</source>
        <translation>도달할 수 없어도 되고 벽에 걸 수도 있는 배경 요소</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>통행 차단</translation>
    </message>
    <message>
        <source>Its cells cannot be walked on.</source>
        <translation>차지한 칸을 지나갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The width and height that a new one covers. A taller sprite rises above them.</source>
        <translation>새로 놓는 소품이 차지하는 너비와 높이입니다. 더 높은 스프라이트는 그 위로 솟습니다.</translation>
    </message>
    <message>
        <source>Add what the preset needs</source>
        <translation>프리셋에 필요한 항목 추가</translation>
    </message>
    <message>
        <source>Ctrl+R: repeat everywhere</source>
        <translation>Ctrl+R: 모든 곳에 반복</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>소품</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>Words with commas between them. A scatter step can keep to the rooms with a tag, or avoid them.</source>
        <translation>쉼표로 구분한 단어입니다. 흩뿌리기 단계는 특정 태그가 있는 방에만 배치하거나 그 방을 피할 수 있습니다.</translation>
    </message>
    <message>
        <source>Make a rule from an example</source>
        <translation>예제로 규칙 만들기</translation>
    </message>
    <message>
        <source>The tiles are now sprinkled over this terrain. Art &gt; Rules has their chance.</source>
        <translation>이제 타일이 이 지형 곳곳에 흩뿌려집니다. 확률은 아트 &gt; 규칙에 있습니다.</translation>
    </message>
    <message>
        <source>The tiles are now repeated wherever the terrain is alike. Art &gt; Rules has the pattern.</source>
        <translation>이제 지형이 같은 곳마다 타일이 반복됩니다. 패턴은 아트 &gt; 규칙에 있습니다.</translation>
    </message>
    <message>
        <source>First select tiles that you have stamped, or point at them.</source>
        <translation>먼저 찍어 둔 타일을 선택하거나 가리키세요.</translation>
    </message>
    <message>
        <source>Repeat stamped tiles e&amp;verywhere</source>
        <translation>찍은 타일을 모든 곳에 반복(&amp;V)</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>규칙 추가</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>새 규칙</translation>
    </message>
    <message>
        <source>New group of rules…</source>
        <translation>새 규칙 그룹…</translation>
    </message>
    <message>
        <source>New group of rules</source>
        <translation>새 규칙 그룹</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Add group of rules</source>
        <translation>규칙 그룹 추가</translation>
    </message>
    <message>
        <source>New layer of rules…</source>
        <translation>새 규칙 레이어…</translation>
    </message>
    <message>
        <source>New layer of rules</source>
        <translation>새 규칙 레이어</translation>
    </message>
    <message>
        <source>Add layer of rules</source>
        <translation>규칙 레이어 추가</translation>
    </message>
    <message>
        <source>Duplicate rule</source>
        <translation>규칙 복제</translation>
    </message>
    <message>
        <source>Move rules up</source>
        <translation>규칙 위로 이동</translation>
    </message>
    <message>
        <source>Move rules down</source>
        <translation>규칙 아래로 이동</translation>
    </message>
    <message>
        <source>Delete rules</source>
        <translation>규칙 삭제</translation>
    </message>
    <message>
        <source>Groups of terrains…</source>
        <translation>지형 그룹…</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>규칙(&amp;U)</translation>
    </message>
    <message>
        <source>Edit rules</source>
        <translation>규칙 편집</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Edit pattern</source>
        <translation>패턴 편집</translation>
    </message>
    <message>
        <source>Anything but %1</source>
        <translation>%1 제외</translation>
    </message>
    <message>
        <source>Must be %1</source>
        <translation>반드시 %1</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>무엇이든</translation>
    </message>
    <message>
        <source>Where the terrain looks like this</source>
        <translation>지형이 이런 곳에</translation>
    </message>
    <message>
        <source>Click: must be, must not be, any</source>
        <translation>클릭: 반드시, 제외, 무엇이든</translation>
    </message>
    <message>
        <source>What a click puts into the pattern</source>
        <translation>클릭할 때 패턴에 넣을 대상</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>How many cells are shown</source>
        <translation>표시할 칸 수</translation>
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
        <translation>조각 안에만</translation>
    </message>
    <message>
        <source>Smooth noise picks the cells, so they lie together.</source>
        <translation>부드러운 노이즈로 칸을 골라 서로 모여 있게 합니다.</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>조각 크기</translation>
    </message>
    <message>
        <source>Roughly, in cells</source>
        <translation>대략적인 칸 수</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>덮는 비율</translation>
    </message>
    <message>
        <source>Roughly how much of the level the patches cover</source>
        <translation>조각이 레벨을 덮는 대략적인 비율</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>거칠기</translation>
    </message>
    <message>
        <source>How ragged the edges are: the octaves of the noise</source>
        <translation>가장자리가 들쭉날쭉한 정도: 노이즈의 옥타브 수</translation>
    </message>
    <message>
        <source>Patch seed</source>
        <translation>조각 시드</translation>
    </message>
    <message>
        <source>Another number gives other patches.</source>
        <translation>숫자를 바꾸면 다른 조각이 나옵니다.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>How many of the matching cells get tiles</source>
        <translation>일치하는 칸 중 타일이 놓이는 비율</translation>
    </message>
    <message>
        <source>Stop on match</source>
        <translation>일치 시 중지</translation>
    </message>
    <message>
        <source>The rules below it in this layer skip the cell. Otherwise their tiles go under this rule&apos;s.</source>
        <translation>이 레이어에서 아래에 있는 규칙은 그 칸을 건너뜁니다. 끄면 그 규칙들의 타일이 이 규칙의 타일 밑에 놓입니다.</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>주기</translation>
    </message>
    <message>
        <source>Tries only every so many columns and rows. LDtk calls this the modulo.</source>
        <translation>정해진 수의 열과 행마다 한 번씩만 시도합니다. LDtk에서는 modulo라고 합니다.</translation>
    </message>
    <message>
        <source>Starting at</source>
        <translation>시작 위치</translation>
    </message>
    <message>
        <source>The first column and row that are tried</source>
        <translation>처음 시도하는 열과 행</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>엇갈림</translation>
    </message>
    <message>
        <source>Shifts every other row or column by one cell, like bricks.</source>
        <translation>벽돌처럼 행이나 열을 하나 걸러 한 칸씩 밉니다.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Each match is shifted by a random number of pixels in this range.</source>
        <translation>일치한 곳마다 이 범위 안의 무작위 픽셀 수만큼 옮깁니다.</translation>
    </message>
    <message>
        <source>Jitter from</source>
        <translation>최소 지터</translation>
    </message>
    <message>
        <source>Jitter to</source>
        <translation>최대 지터</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Never matches</source>
        <translation>일치하지 않음</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>레벨 바깥</translation>
    </message>
    <message>
        <source>What the cells beyond the level&apos;s edge count as</source>
        <translation>레벨 가장자리 너머의 칸을 무엇으로 간주할지</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>선택 사항</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>바이옴</translation>
    </message>
    <message>
        <source>Needs all of them</source>
        <translation>모두 필요</translation>
    </message>
    <message>
        <source>Click your own tiles: repeat them</source>
        <translation>직접 놓은 타일 클릭: 반복</translation>
    </message>
    <message>
        <source>Drag: repeat with these surroundings</source>
        <translation>드래그: 이 주변 지형을 조건으로 반복</translation>
    </message>
    <message>
        <source>Click other tiles: show their rule</source>
        <translation>다른 타일 클릭: 규칙 표시</translation>
    </message>
    <message>
        <source>No rule has placed a tile here. Stamp tiles here first to make one.</source>
        <translation>여기에 타일을 놓은 규칙이 없습니다. 규칙을 만들려면 먼저 여기에 타일을 찍으세요.</translation>
    </message>
    <message>
        <source>Click to repeat this wherever the terrain is alike</source>
        <translation>지형이 같은 곳마다 반복하려면 클릭하세요</translation>
    </message>
    <message>
        <source>Rule tool</source>
        <translation>규칙 도구</translation>
    </message>
    <message>
        <source>%1 (by biome)</source>
        <translation>%1(바이옴별)</translation>
    </message>
    <message>
        <source>%1 (this level)</source>
        <translation>%1(이 레벨)</translation>
    </message>
    <message>
        <source>Switch rules on or off</source>
        <translation>규칙 켜기/끄기</translation>
    </message>
    <message>
        <source>A rule places tiles wherever the terrain looks a certain way.</source>
        <translation>규칙은 지형이 특정한 모양인 곳마다 타일을 놓습니다.</translation>
    </message>
    <message>
        <source>Stamp a few tiles where you want them, and click them with the rule tool: they are repeated all over the level. Click any other tile with that tool to see the rule that put it there.</source>
        <translation>원하는 곳에 타일을 몇 개 찍고 규칙 도구로 클릭하면 레벨 전체에 반복됩니다. 같은 도구로 다른 타일을 클릭하면 그 타일을 놓은 규칙을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Keep a block together</source>
        <translation>블록으로 묶기</translation>
    </message>
    <message>
        <source>Tiles of the rule</source>
        <translation>규칙의 타일</translation>
    </message>
    <message>
        <source>Tiles that you drag over are placed together, like a tree. Otherwise each is a choice of its own.</source>
        <translation>드래그한 타일을 나무처럼 한데 묶어 놓습니다. 끄면 각 타일이 별개의 후보가 됩니다.</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>이 후보 제거</translation>
    </message>
    <message>
        <source>Remove tiles from a rule</source>
        <translation>규칙에서 타일 제거</translation>
    </message>
    <message>
        <source>Flip this choice horizontally</source>
        <translation>이 후보 좌우 뒤집기</translation>
    </message>
    <message>
        <source>Flip this choice vertically</source>
        <translation>이 후보 상하 뒤집기</translation>
    </message>
    <message>
        <source>Rotate this choice</source>
        <translation>이 후보 회전</translation>
    </message>
    <message>
        <source>Place one of these</source>
        <translation>이 중 하나를 배치</translation>
    </message>
    <message>
        <source>Choose tiles for a rule</source>
        <translation>규칙의 타일 선택</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>후보 %1</translation>
    </message>
    <message>
        <source>New choice</source>
        <translation>새 후보</translation>
    </message>
    <message>
        <source>Pick tiles in the sheet to replace this choice.</source>
        <translation>이 후보를 바꾸려면 시트에서 타일을 고르세요.</translation>
    </message>
    <message>
        <source>Pick tiles in the sheet to add a choice.</source>
        <translation>후보를 추가하려면 시트에서 타일을 고르세요.</translation>
    </message>
    <message>
        <source>Groups of terrains</source>
        <translation>지형 그룹</translation>
    </message>
    <message>
        <source>New group of terrains</source>
        <translation>새 지형 그룹</translation>
    </message>
    <message>
        <source>Delete this group</source>
        <translation>이 그룹 삭제</translation>
    </message>
    <message>
        <source>A pattern can ask for any terrain of a group. With patches, rules can draw moss or rubble with proper edges.</source>
        <translation>패턴은 그룹에 속한 어느 지형이든 조건으로 삼을 수 있습니다. 조각을 쓰면 규칙으로 이끼나 잔해를 가장자리까지 제대로 그릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Delete group of terrains</source>
        <translation>지형 그룹 삭제</translation>
    </message>
    <message>
        <source>Add group of terrains</source>
        <translation>지형 그룹 추가</translation>
    </message>
    <message>
        <source>Rename group of terrains</source>
        <translation>지형 그룹 이름 바꾸기</translation>
    </message>
    <message>
        <source>or drop a project, a Tiled map, an LDtk project or a preset on this window</source>
        <translation>또는 프로젝트, Tiled 맵, LDtk 프로젝트, 프리셋을 이 창에 끌어다 놓으세요</translation>
    </message>
    <message>
        <source>LDtk does not say what blocks. These values are assumed to block, which the legend can change: %1</source>
        <translation>LDtk에는 통행 차단 정보가 없습니다. 다음 값은 통행을 차단하는 것으로 간주하며 범례에서 바꿀 수 있습니다: %1</translation>
    </message>
    <message>
        <source>in LDtk all levels share the order and the opacity of a layer, so &quot;%1&quot; keeps those that it had</source>
        <translation>LDtk에서는 모든 레벨이 레이어의 순서와 불투명도를 공유하므로 &quot;%1&quot; 레이어는 원래 값을 유지합니다</translation>
    </message>
    <message>
        <source>LDtk cannot run some rules of the group &quot;%1&quot;, so their tiles are written as finished tiles. In LDtk, rules cannot rotate, and take their tiles from one sheet as they lie there</source>
        <translation>LDtk에서 &quot;%1&quot; 그룹의 일부 규칙을 실행할 수 없어 해당 타일을 완성된 타일로 기록합니다. LDtk의 규칙은 회전할 수 없고, 한 시트의 타일을 놓인 그대로만 사용합니다</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; has grown, and now overlaps another in the world</source>
        <translation>&quot;%1&quot; 레벨이 커져서 월드의 다른 레벨과 겹칩니다</translation>
    </message>
    <message>
        <source>Also matches the mirrored or rotated pattern, and flips the tiles with it.</source>
        <translation>반전하거나 회전한 패턴에도 일치시키고, 타일도 함께 뒤집습니다.</translation>
    </message>
    <message>
        <source>A player who uses up %1 here can end up with no way to the exit.</source>
        <translation>여기서 %1 아이템을 소모하면 출구로 갈 길이 없어질 수 있습니다.</translation>
    </message>
    <message>
        <source>A player who steps on %1 can end up with no way to the exit.</source>
        <translation>%1 위를 밟으면 출구로 갈 길이 없어질 수 있습니다.</translation>
    </message>
    <message>
        <source>The world has no start.</source>
        <translation>월드에 시작점이 없습니다.</translation>
    </message>
    <message>
        <source>The world has no exit.</source>
        <translation>월드에 출구가 없습니다.</translation>
    </message>
    <message>
        <source>These stairs are not linked to anything.</source>
        <translation>이 계단은 어디에도 링크되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>%1 has no lever.</source>
        <translation>%1의 레버가 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no key anywhere in the world.</source>
        <translation>%1의 열쇠가 월드 어디에도 없습니다.</translation>
    </message>
    <message>
        <source>%1 is never opened, because there are too few keys.</source>
        <translation>%1: 열쇠가 모자라 열 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be reached in any order of using the keys and levers.</source>
        <translation>열쇠와 레버를 어떤 순서로 써도 %1에 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>The world is not proven.</source>
        <translation>월드가 검증되지 않았습니다.</translation>
    </message>
    <message>
        <source>The level is not proven.</source>
        <translation>레벨이 검증되지 않았습니다.</translation>
    </message>
    <message>
        <source>The level has no errors.</source>
        <translation>레벨에 오류가 없습니다.</translation>
    </message>
    <message>
        <source>The level has errors.</source>
        <translation>레벨에 오류가 있습니다.</translation>
    </message>
    <message>
        <source>The world is playable.</source>
        <translation>월드를 플레이할 수 있습니다.</translation>
    </message>
    <message>
        <source>The world is connected.</source>
        <translation>월드가 모두 연결되어 있습니다.</translation>
    </message>
    <message>
        <source>The world is not connected.</source>
        <translation>월드에 연결되지 않은 곳이 있습니다.</translation>
    </message>
    <message>
        <source>The world cannot be finished.</source>
        <translation>월드를 클리어할 수 없습니다.</translation>
    </message>
    <message>
        <source>The world can be finished, but the player can get stuck.</source>
        <translation>월드를 클리어할 수 있지만 진행 불가 상태에 빠질 수 있습니다.</translation>
    </message>
    <message>
        <source>The world can be finished, but has errors.</source>
        <translation>월드를 클리어할 수 있지만 오류가 있습니다.</translation>
    </message>
    <message>
        <source>%1 can be bypassed: the player gets to both its sides without opening it.</source>
        <translation>%1: 우회할 수 있습니다. 열지 않고도 양쪽에 모두 갈 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is never needed: nothing in the game asks for it.</source>
        <translation>%1: 쓸 곳이 없습니다. 게임에서 이것을 요구하는 곳이 없습니다.</translation>
    </message>
    <message>
        <source>The other end of this link, in &quot;%1&quot;, is missing or has no room for the character.</source>
        <translation>&quot;%1&quot;에 있는 이 링크의 반대쪽 끝이 없거나 캐릭터가 설 공간이 없습니다.</translation>
    </message>
    <message>
        <source>This link leads to a level that is not in the world.</source>
        <translation>이 링크는 월드에 없는 레벨로 이어집니다.</translation>
    </message>
    <message>
        <source>The entity from which a link leads to &quot;%1&quot; is missing.</source>
        <translation>&quot;%1&quot; 레벨로 가는 링크의 출발 엔티티가 없습니다.</translation>
    </message>
    <message>
        <source>A second link leads from here, to &quot;%1&quot;. Only the first can be taken.</source>
        <translation>여기서 &quot;%1&quot; 레벨로 가는 두 번째 링크가 있습니다. 첫 번째 링크만 이용할 수 있습니다.</translation>
    </message>
    <message>
        <source>No link and no open edge leads from the world&apos;s start into this level.</source>
        <translation>월드의 시작점에서 이 레벨로 이어지는 링크나 트인 변이 없습니다.</translation>
    </message>
    <message>
        <source>the cells of &quot;%1&quot; that have no terrain block, so they get the value of the wall in LDtk</source>
        <translation>&quot;%1&quot;에서 지형이 없는 칸은 통행을 차단하므로 LDtk에서 벽의 값을 받습니다</translation>
    </message>
    <message>
        <source>an export to LDtk will have these levels as finished tiles, without their rules; to keep those, open the project instead</source>
        <translation>LDtk로 내보내면 이 레벨들은 규칙 없이 완성된 타일이 됩니다. 규칙을 유지하려면 대신 프로젝트를 여세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are in different worlds in LDtk, so they do not touch there</source>
        <translation>&quot;%1&quot; 레벨과 &quot;%2&quot; 레벨은 LDtk에서 서로 다른 월드에 있어 맞닿지 않습니다</translation>
    </message>
    <message>
        <source>the levels no longer lie in a line with gaps between them, so LDtk&apos;s linear layout becomes a free one</source>
        <translation>레벨이 더 이상 간격을 두고 한 줄로 놓여 있지 않아 LDtk의 선형 배열이 자유 배열로 바뀝니다</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; would lie more than %2 pixels from the world&apos;s origin</source>
        <translation>&quot;%1&quot; 레벨이 월드 원점에서 %2픽셀보다 멀리 놓이게 됩니다</translation>
    </message>
    <message>
        <source>a link or a reference leads to one of two levels that have the same id and name; it now leads to the first &quot;%1&quot;</source>
        <translation>링크나 참조가 id와 이름이 같은 두 레벨 중 하나를 가리킵니다. 이제 첫 번째 &quot;%1&quot; 레벨을 가리킵니다</translation>
    </message>
    <message>
        <source>a preset needs at least one level</source>
        <translation>프리셋에는 레벨이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>exactly one of object, name, cell and side</source>
        <translation>object, name, cell, side 중 정확히 하나</translation>
    </message>
    <message>
        <source>the map %1 is missing, so it is left out</source>
        <translation>%1 맵이 없어 생략합니다</translation>
    </message>
    <message>
        <source>%1 is in the world twice, and only its first place is kept</source>
        <translation>%1 맵이 월드에 두 번 있어 첫 번째 위치만 유지합니다</translation>
    </message>
    <message>
        <source>two groups in parentheses, for the column and the row</source>
        <translation>열과 행을 나타내는 괄호 그룹 두 개</translation>
    </message>
    <message>
        <source>the name %1 gives no place within %2 pixels of the origin</source>
        <translation>%1 이름으로는 원점에서 %2픽셀 이내의 위치가 나오지 않습니다</translation>
    </message>
    <message>
        <source>no map in the world&apos;s folder has such a name</source>
        <translation>월드의 폴더에 그런 이름의 맵이 없습니다</translation>
    </message>
    <message>
        <source>a number other than 0</source>
        <translation>0이 아닌 숫자</translation>
    </message>
    <message>
        <source>the world has more maps than the limit of %1</source>
        <translation>월드의 맵이 한도인 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>this is not a Tiled world: it has no maps and no patterns</source>
        <translation>Tiled 월드가 아닙니다. maps도 patterns도 없습니다</translation>
    </message>
    <message>
        <source>the world has no map</source>
        <translation>월드에 맵이 없습니다</translation>
    </message>
    <message>
        <source>a world&apos;s own properties are not kept</source>
        <translation>월드 자체의 속성은 유지되지 않습니다</translation>
    </message>
    <message>
        <source>Tiled world, with a TMX for each level</source>
        <translation>Tiled 월드, 레벨마다 TMX 하나</translation>
    </message>
    <message>
        <source>a link leads to &quot;%1&quot;, which is not in the world</source>
        <translation>링크가 월드에 없는 &quot;%1&quot; 레벨로 이어집니다</translation>
    </message>
    <message>
        <source>one end of a link is missing in the level &quot;%1&quot;, so the link is left out</source>
        <translation>&quot;%1&quot; 레벨에 링크의 한쪽 끝이 없어 그 링크를 생략합니다</translation>
    </message>
    <message>
        <source>No passage can reach the neighbour&apos;s opening here without cutting paint or locks, or joining two rooms.</source>
        <translation>직접 그린 내용이나 잠금을 가로지르거나 두 방을 잇지 않고는 통로가 이웃 레벨의 이 입구에 닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>The way to the neighbour begins behind a locked door, because no passage can lead around the rooms there.</source>
        <translation>그곳의 방을 돌아가는 통로를 낼 수 없어 이웃 레벨로 가는 길이 잠긴 문 뒤에서 시작됩니다.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Which of the project&apos;s prefabs this step uses.</source>
        <translation>프로젝트의 프리팹 중 이 단계에서 쓸 것입니다.</translation>
    </message>
    <message>
        <source>a Graphviz graph of up to %1 rooms</source>
        <translation>방이 %1개 이하인 Graphviz 그래프</translation>
    </message>
    <message>
        <source>names with commas between them, !name to leave one out, or empty for all</source>
        <translation>쉼표로 구분한 이름(제외하려면 !이름, 모두 쓰려면 빈 값)</translation>
    </message>
    <message>
        <source>Passages join the level to its neighbours</source>
        <translation>통로로 레벨을 이웃 레벨과 잇습니다</translation>
    </message>
    <message>
        <source>The selection is left as it was, because a graph is laid out as a whole. Lock the rooms that you want to keep, and take a new seed.</source>
        <translation>그래프는 통째로 배치되므로 선택 영역은 그대로 둡니다. 유지할 방을 잠그고 새 시드를 쓰세요.</translation>
    </message>
    <message>
        <source>the comment is not closed</source>
        <translation>주석이 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>the quotation mark is not closed</source>
        <translation>따옴표가 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>the &lt; is not closed</source>
        <translation>&lt; 기호가 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>there is more text after the end of the graph</source>
        <translation>그래프가 끝난 뒤에 텍스트가 더 있습니다</translation>
    </message>
    <message>
        <source>expected %1, but the text ends</source>
        <translation>텍스트가 끝났습니다. 필요한 값: %1</translation>
    </message>
    <message>
        <source>expected %1, not &quot;%2&quot;</source>
        <translation>필요한 값: %1, 실제 값: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>subgraphs are nested more than %1 deep</source>
        <translation>하위 그래프가 %1단계보다 깊게 중첩되었습니다</translation>
    </message>
    <message>
        <source>a graph joins rooms with --, and a digraph with -&gt;</source>
        <translation>graph는 -- 기호로, digraph는 -&gt; 기호로 방을 잇습니다</translation>
    </message>
    <message>
        <source>a room needs a name</source>
        <translation>방에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>a graph can have at most %1 rooms</source>
        <translation>그래프의 방은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>role must be start or exit, not &quot;%1&quot;. Use tag for other kinds of room.</source>
        <translation>role은 start 또는 exit여야 하며 &quot;%1&quot; 값은 쓸 수 없습니다. 다른 종류의 방에는 tag를 쓰세요.</translation>
    </message>
    <message>
        <source>size must be like &quot;9x7&quot;, with sides from %1 to %2, not &quot;%3&quot;</source>
        <translation>size는 &quot;9x7&quot; 형식이고 변의 길이가 %1~%2 범위여야 하며 &quot;%3&quot; 값은 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>The room %1 is connected to itself.</source>
        <translation>%1 방이 자기 자신과 연결되어 있습니다.</translation>
    </message>
    <message>
        <source>The connections between %1 cannot be laid out without a crossing. Remove one of them.</source>
        <translation>%1 사이의 연결은 교차 없이 배치할 수 없습니다. 그중 하나를 제거하세요.</translation>
    </message>
    <message>
        <source>These rooms are not connected to the others: %1.</source>
        <translation>다음 방은 다른 방과 연결되어 있지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Only one room can be the start, but these are: %1.</source>
        <translation>시작점은 방 하나만 될 수 있는데 다음 방이 모두 시작점입니다: %1.</translation>
    </message>
    <message>
        <source>The room %1 asks for the entity type &quot;%2&quot;, which the project does not have.</source>
        <translation>%1 방에 필요한 &quot;%2&quot; 엔티티 유형이 프로젝트에 없습니다.</translation>
    </message>
    <message>
        <source>The room %1 asks for the prefab &quot;%2&quot;, which is missing or empty.</source>
        <translation>%1 방에 필요한 &quot;%2&quot; 프리팹이 없거나 비어 있습니다.</translation>
    </message>
    <message>
        <source>Locks or one-way connections keep the player from these rooms: %1.</source>
        <translation>잠금장치나 일방통행 연결 때문에 다음 방에 갈 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The route cannot be walked.</source>
        <translation>이 경로는 걸어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The level mixes too many terrains that need items.</source>
        <translation>아이템이 필요한 지형이 레벨에 너무 많이 섞여 있습니다.</translation>
    </message>
    <message>
        <source>A lever opens this.</source>
        <translation>레버로 열립니다.</translation>
    </message>
    <message>
        <source>Closed to a player who has: %1</source>
        <translation>가지고 있으면 지나갈 수 없음: %1</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>필요: %1</translation>
    </message>
    <message>
        <source>The project has no prefab &quot;%1&quot;. It has: %2</source>
        <translation>프로젝트에 &quot;%1&quot; 프리팹이 없습니다. 있는 프리팹: %2</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>월드(&amp;W)</translation>
    </message>
    <message>
        <source>New world</source>
        <translation>새 월드</translation>
    </message>
    <message>
        <source>Stopped generating the other levels.</source>
        <translation>다른 레벨의 생성을 중지했습니다.</translation>
    </message>
    <message>
        <source>New seeds for all levels</source>
        <translation>모든 레벨에 새 시드</translation>
    </message>
    <message>
        <source>The reference leads to no object.</source>
        <translation>참조가 가리키는 오브젝트가 없습니다.</translation>
    </message>
    <message>
        <source>Click the object to refer to, in this level or another</source>
        <translation>이 레벨이나 다른 레벨에서 참조할 오브젝트를 클릭하세요</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>레버</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>계단</translation>
    </message>
    <message>
        <source>World</source>
        <translation>월드</translation>
    </message>
    <message>
        <source>The route to the exit does not pass through this level.</source>
        <translation>출구로 가는 경로가 이 레벨을 지나지 않습니다.</translation>
    </message>
    <message>
        <source>One route to the exit. A shorter one may exist.</source>
        <translation>출구로 가는 경로 중 하나입니다. 더 짧은 경로가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>An object with the property &quot;%1&quot; leads to the map that it names.</source>
        <translation>&quot;%1&quot; 속성이 있는 오브젝트는 그 속성이 가리키는 맵으로 이어집니다.</translation>
    </message>
    <message>
        <source>Play the &amp;route to the exit</source>
        <translation>출구까지의 경로 재생(&amp;R)</translation>
    </message>
    <message>
        <source>Show how the player gets &amp;stuck</source>
        <translation>진행 불가에 빠지는 과정 보기(&amp;S)</translation>
    </message>
    <message>
        <source>Stuck: no way leads to the exit now</source>
        <translation>진행 불가: 이제 출구로 가는 길이 없습니다</translation>
    </message>
    <message>
        <source>Order of play</source>
        <translation>진행 순서</translation>
    </message>
    <message>
        <source>There are too many items and locks to put them in order.</source>
        <translation>아이템과 잠금장치가 너무 많아 순서를 정할 수 없습니다.</translation>
    </message>
    <message>
        <source>The order appears once the player can get from a start into this level.</source>
        <translation>플레이어가 시작점에서 이 레벨로 올 수 있게 되면 순서가 표시됩니다.</translation>
    </message>
    <message>
        <source>This is as far as the player gets. No exit is reached.</source>
        <translation>플레이어는 여기까지만 갈 수 있습니다. 어느 출구에도 도달하지 못합니다.</translation>
    </message>
    <message>
        <source>Nothing is locked. Keys, doors, levers and other items appear here.</source>
        <translation>잠긴 것이 없습니다. 열쇠, 문, 레버와 그 밖의 아이템이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>An arrow means &quot;must come first&quot;. A dashed arrow is one of several choices. A dotted box is optional.</source>
        <translation>화살표는 &quot;먼저 해야 함&quot;을 뜻합니다. 파선 화살표는 여러 선택지 중 하나입니다. 점선 상자는 건너뛰어도 클리어할 수 있습니다.</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>재생 중</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Where in a dungeon it may lie. A farthest room is deeper than all others, and holds the exit. For any other rule, set a minimum to have it on every seed.</source>
        <translation>던전에서 놓일 수 있는 위치입니다. 가장 먼 방은 다른 모든 방보다 깊고 출구가 놓입니다. 다른 규칙에서는 최소 개수를 정해야 모든 시드에 나옵니다.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>어디든</translation>
    </message>
    <message>
        <source>Next to the start</source>
        <translation>시작점 옆</translation>
    </message>
    <message>
        <source>Farthest from the start</source>
        <translation>시작점에서 가장 먼 곳</translation>
    </message>
    <message>
        <source>At certain depths</source>
        <translation>특정 깊이</translation>
    </message>
    <message>
        <source>A room&apos;s depth is the number of rooms that the player enters to get there.</source>
        <translation>방의 깊이는 플레이어가 그곳까지 가면서 들어가는 방의 수입니다.</translation>
    </message>
    <message>
        <source>From depth</source>
        <translation>최소 깊이</translation>
    </message>
    <message>
        <source>To depth</source>
        <translation>최대 깊이</translation>
    </message>
    <message>
        <source>New seeds for &amp;all levels</source>
        <translation>모든 레벨에 새 시드(&amp;A)</translation>
    </message>
    <message>
        <source>Level is &amp;in the world</source>
        <translation>레벨을 월드에 포함(&amp;I)</translation>
    </message>
    <message>
        <source>Game &amp;starts in this level</source>
        <translation>이 레벨에서 게임 시작(&amp;S)</translation>
    </message>
    <message>
        <source>Game &amp;ends in this level</source>
        <translation>이 레벨에서 게임 끝(&amp;E)</translation>
    </message>
    <message>
        <source>Move level one depth &amp;up</source>
        <translation>레벨을 한 층 위로 이동(&amp;U)</translation>
    </message>
    <message>
        <source>Move level one depth &amp;down</source>
        <translation>레벨을 한 층 아래로 이동(&amp;D)</translation>
    </message>
    <message>
        <source>Change link</source>
        <translation>링크 변경</translation>
    </message>
    <message>
        <source>Turn link round</source>
        <translation>링크 방향 뒤집기</translation>
    </message>
    <message>
        <source>Draw &amp;links</source>
        <translation>링크 그리기(&amp;L)</translation>
    </message>
    <message>
        <source>Link leads &amp;both ways</source>
        <translation>양방향 링크(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Turn link round</source>
        <translation>링크 방향 뒤집기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;World view</source>
        <translation>월드 보기(&amp;W)</translation>
    </message>
    <message>
        <source>Show the &amp;neighbours</source>
        <translation>이웃 레벨 표시(&amp;N)</translation>
    </message>
    <message>
        <source>Delete link</source>
        <translation>링크 삭제</translation>
    </message>
    <message>
        <source>Lin&amp;k to…</source>
        <translation>링크 만들기(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Follow link</source>
        <translation>링크 따라가기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>링크 해제(&amp;U)</translation>
    </message>
    <message>
        <source>Levels outside the world</source>
        <translation>월드 밖의 레벨</translation>
    </message>
    <message>
        <source>Drop a level here to take it out of the world.</source>
        <translation>레벨을 월드에서 빼려면 여기에 놓으세요.</translation>
    </message>
    <message>
        <source>The other end is missing.</source>
        <translation>반대쪽 끝이 없습니다.</translation>
    </message>
    <message>
        <source>Open any level, and click an entity, an edge or floor</source>
        <translation>아무 레벨이나 열고 엔티티, 변 또는 바닥을 클릭하세요</translation>
    </message>
    <message>
        <source>Ctrl: one way</source>
        <translation>Ctrl: 단방향</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>링크 추가</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; 없음</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>층</translation>
    </message>
    <message>
        <source>The depth that is shown (Page Up, Page Down)</source>
        <translation>표시할 층(Page Up, Page Down)</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>%1층</translation>
    </message>
    <message>
        <source>Drag a marker: link</source>
        <translation>마커 드래그: 링크</translation>
    </message>
    <message>
        <source>Shift-drag: link anything</source>
        <translation>Shift+드래그: 무엇이든 링크</translation>
    </message>
    <message>
        <source>Double-click: open or add a level</source>
        <translation>더블 클릭: 레벨 열기 또는 추가</translation>
    </message>
    <message>
        <source>New level here…</source>
        <translation>여기에 새 레벨…</translation>
    </message>
    <message>
        <source>An object&apos;s properties make this link. To change it, edit that object.</source>
        <translation>이 링크는 오브젝트의 속성으로 만들어집니다. 바꾸려면 그 오브젝트를 편집하세요.</translation>
    </message>
    <message>
        <source>These rules hold for every map of the world that has the same rules now.</source>
        <translation>이 규칙은 월드에서 현재 규칙이 같은 모든 맵에 적용됩니다.</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>워프</translation>
    </message>
    <message>
        <source>The properties by which an object says where it leads</source>
        <translation>오브젝트가 어디로 이어지는지 나타내는 속성</translation>
    </message>
    <message>
        <source>Target map</source>
        <translation>대상 맵</translation>
    </message>
    <message>
        <source>Target object</source>
        <translation>대상 오브젝트</translation>
    </message>
    <message>
        <source>Target column</source>
        <translation>대상 열</translation>
    </message>
    <message>
        <source>Target row</source>
        <translation>대상 행</translation>
    </message>
    <message>
        <source>In a world, each object that names a target map is a one-way link. It leads to the target object, or else to the target cell, or else to that map&apos;s start.</source>
        <translation>월드에서 대상 맵을 지정한 오브젝트는 각각 단방향 링크가 됩니다. 대상 오브젝트로, 없으면 대상 칸으로, 그것도 없으면 그 맵의 시작점으로 이어집니다.</translation>
    </message>
    <message>
        <source>Click here, then click an object in any level.</source>
        <translation>여기를 클릭한 뒤 아무 레벨에서나 오브젝트를 클릭하세요.</translation>
    </message>
    <message>
        <source>Go to the object</source>
        <translation>오브젝트로 이동</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>검증 안 됨</translation>
    </message>
    <message>
        <source>World playable</source>
        <translation>월드 플레이 가능</translation>
    </message>
    <message>
        <source>World connected</source>
        <translation>월드 연결됨</translation>
    </message>
    <message>
        <source>World not proven</source>
        <translation>월드 검증 안 됨</translation>
    </message>
    <message>
        <source>World not playable</source>
        <translation>월드 플레이 불가</translation>
    </message>
    <message>
        <source>World not connected</source>
        <translation>월드 연결 안 됨</translation>
    </message>
    <message>
        <source>A graph can have at most %1 rooms.</source>
        <translation>그래프의 방은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>방 %1</translation>
    </message>
    <message>
        <source>A room cannot be connected to itself.</source>
        <translation>방을 자기 자신과 연결할 수 없습니다.</translation>
    </message>
    <message>
        <source>A graph can have at most %1 connections.</source>
        <translation>그래프의 연결은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Each room needs a name of its own.</source>
        <translation>방마다 고유한 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>the graph has no rooms</source>
        <translation>그래프에 방이 없습니다</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>게이트</translation>
    </message>
    <message>
        <source>Press this, then click a gate. A wired lever works only its own gates. A lever with no wire works all unwired gates of its level.</source>
        <translation>이 버튼을 누른 뒤 게이트를 클릭하세요. 배선된 레버는 자기 게이트만 작동합니다. 배선이 없는 레버는 그 레벨에서 배선이 없는 모든 게이트를 작동합니다.</translation>
    </message>
    <message>
        <source>Wire a gate…</source>
        <translation>게이트 배선…</translation>
    </message>
    <message>
        <source>Remove the wires</source>
        <translation>배선 제거</translation>
    </message>
    <message>
        <source>Click a gate to wire or unwire it</source>
        <translation>게이트를 클릭하여 배선하거나 해제하세요</translation>
    </message>
    <message>
        <source>Shift: several</source>
        <translation>Shift: 여러 개</translation>
    </message>
    <message>
        <source>Wire a gate</source>
        <translation>게이트 배선</translation>
    </message>
    <message>
        <source>The graph could not be read.</source>
        <translation>그래프를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Edit room graph</source>
        <translation>방 그래프 편집</translation>
    </message>
    <message>
        <source>Not readable</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>Invented
Draw my own…</source>
        <translation>자동
직접 그리기…</translation>
    </message>
    <message>
        <source>Graphviz graphs</source>
        <translation>Graphviz 그래프</translation>
    </message>
    <message>
        <source>Or start from the dungeon in the preview</source>
        <translation>또는 미리 보기의 던전에서 시작</translation>
    </message>
    <message>
        <source>Start from the preview</source>
        <translation>미리 보기에서 시작</translation>
    </message>
    <message>
        <source>Add room</source>
        <translation>방 추가</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Connect rooms</source>
        <translation>방 연결</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>모두 선택</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>모두 보기</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Another layout</source>
        <translation>다른 구조</translation>
    </message>
    <message>
        <source>Import a room graph</source>
        <translation>방 그래프 가져오기</translation>
    </message>
    <message>
        <source>Export the room graph</source>
        <translation>방 그래프 내보내기</translation>
    </message>
    <message>
        <source>The graph could not be saved.</source>
        <translation>그래프를 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>With no rooms drawn, each seed invents a graph.</source>
        <translation>그린 방이 없으면 시드마다 그래프를 자동으로 만듭니다.</translation>
    </message>
    <message>
        <source>Laid out. The level is checked with its world.</source>
        <translation>배치했습니다. 레벨은 월드와 함께 검사됩니다.</translation>
    </message>
    <message>
        <source>Each box becomes one room, and each line a door or a corridor. Where you put the boxes does not matter to the level.

Select a room to give it a prefab or items. Select a connection to lock it.</source>
        <translation>상자는 각각 방이 되고 선은 문이나 복도가 됩니다. 상자의 위치는 레벨에 영향을 주지 않습니다.

프리팹이나 아이템을 지정하려면 방을 선택하세요. 잠금장치를 달려면 연결을 선택하세요.</translation>
    </message>
    <message>
        <source>Its room object has this in the property &quot;node&quot;.</source>
        <translation>방 오브젝트의 &quot;node&quot; 속성에 이 이름이 들어갑니다.</translation>
    </message>
    <message>
        <source>Rename room</source>
        <translation>방 이름 바꾸기</translation>
    </message>
    <message>
        <source>With no roles given, the start and the exit go to two rooms far apart.</source>
        <translation>역할을 정하지 않으면 시작점과 출구는 멀리 떨어진 두 방에 놓입니다.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>The items that lie in the room. Any name is an item.</source>
        <translation>방에 놓이는 아이템입니다. 어떤 이름이든 아이템이 됩니다.</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>레버</translation>
    </message>
    <message>
        <source>The room gets a lever for each of these items. A gate is a connection that needs one of them.</source>
        <translation>이 아이템마다 방에 레버가 하나씩 생깁니다. 그중 하나가 필요한 연결이 게이트입니다.</translation>
    </message>
    <message>
        <source>Entity types to place in the room. Write stairs:cellar to name one, so that a link of the world can find it.</source>
        <translation>방에 놓을 엔티티 유형입니다. 월드의 링크가 찾을 수 있게 이름을 붙이려면 stairs:cellar처럼 쓰세요.</translation>
    </message>
    <message>
        <source>Any that fits</source>
        <translation>맞는 것 아무거나</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1(없음)</translation>
    </message>
    <message>
        <source>It needs a socket for each connection. A room that no prefab fits is a plain one.</source>
        <translation>연결마다 연결구가 하나씩 필요합니다. 맞는 프리팹이 없는 방은 일반 방이 됩니다.</translation>
    </message>
    <message>
        <source>The room is made of a prefab that has all these tags, or else it is a plain one.</source>
        <translation>이 태그를 모두 가진 프리팹으로 방을 만들며, 없으면 일반 방이 됩니다.</translation>
    </message>
    <message>
        <source>Plain room</source>
        <translation>일반 방</translation>
    </message>
    <message>
        <source>An empty room of a size that you choose, instead of a prefab</source>
        <translation>프리팹 대신 원하는 크기의 빈 방</translation>
    </message>
    <message>
        <source>The least width and height of its floor, in cells</source>
        <translation>바닥의 최소 너비와 높이(칸 단위)</translation>
    </message>
    <message>
        <source>A one-way connection cannot be walked back.</source>
        <translation>일방통행 연결로는 되돌아갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>양방향</translation>
    </message>
    <message>
        <source>The items below</source>
        <translation>아래의 아이템</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠금장치</translation>
    </message>
    <message>
        <source>Choose a door, or name any items below.</source>
        <translation>문을 고르거나 아래에 아이템 이름을 쓰세요.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>필요</translation>
    </message>
    <message>
        <source>It blocks unless the player holds these items. Put ! before an item that must not be held.</source>
        <translation>플레이어에게 이 아이템이 없으면 통행을 차단합니다. 가지고 있으면 안 되는 아이템 앞에는 ! 기호를 붙이세요.</translation>
    </message>
    <message>
        <source>Uses up</source>
        <translation>소모</translation>
    </message>
    <message>
        <source>The first step onto it uses up these items, and then it stays open. Without them, it blocks.</source>
        <translation>처음 밟을 때 이 아이템을 소모하고 그 뒤로는 열려 있습니다. 아이템이 없으면 통행을 차단합니다.</translation>
    </message>
    <message>
        <source>Put here</source>
        <translation>여기에 놓기</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>일방통행</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>방향 뒤집기</translation>
    </message>
    <message>
        <source>Drop on a room to connect it, or anywhere else for a new room</source>
        <translation>방 위에 놓으면 연결하고 다른 곳에 놓으면 새 방을 만듭니다</translation>
    </message>
    <message>
        <source>Shift: one way</source>
        <translation>Shift: 일방통행</translation>
    </message>
    <message>
        <source>Click: add a connected room</source>
        <translation>클릭: 연결된 방 추가</translation>
    </message>
    <message>
        <source>Drag: connect to another room</source>
        <translation>드래그: 다른 방과 연결</translation>
    </message>
    <message>
        <source>Double-click: rename</source>
        <translation>더블 클릭: 이름 바꾸기</translation>
    </message>
    <message>
        <source>Right-click: items and roles</source>
        <translation>오른쪽 클릭: 아이템과 역할</translation>
    </message>
    <message>
        <source>Double-click: put a room in between</source>
        <translation>더블 클릭: 사이에 방 넣기</translation>
    </message>
    <message>
        <source>Right-click: locks and direction</source>
        <translation>오른쪽 클릭: 잠금장치와 방향</translation>
    </message>
    <message>
        <source>Double-click: add a room</source>
        <translation>더블 클릭: 방 추가</translation>
    </message>
    <message>
        <source>Drag: select</source>
        <translation>드래그: 선택</translation>
    </message>
    <message>
        <source>Space or middle button: scroll</source>
        <translation>Space 또는 가운데 버튼: 스크롤</translation>
    </message>
    <message>
        <source>Wheel: zoom</source>
        <translation>휠: 확대/축소</translation>
    </message>
    <message>
        <source>Move rooms</source>
        <translation>방 이동</translation>
    </message>
    <message>
        <source>Room name</source>
        <translation>방 이름</translation>
    </message>
    <message>
        <source>Double-click to add the first room.
Then click a + on its side to add the next.</source>
        <translation>더블 클릭하여 첫 방을 추가하세요.
그런 다음 방 옆의 + 기호를 클릭하여 다음 방을 추가하세요.</translation>
    </message>
    <message>
        <source>Also use prefabs that are added later</source>
        <translation>나중에 추가되는 프리팹도 사용</translation>
    </message>
    <message>
        <source>All</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>Prefabs of this step</source>
        <translation>이 단계의 프리팹</translation>
    </message>
    <message>
        <source>All %1…</source>
        <translation>%1개 모두…</translation>
    </message>
    <message>
        <source>%1 of %2…</source>
        <translation>%2개 중 %1개…</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>지급</translation>
    </message>
    <message>
        <source>Items that the player gets on the first touch. Any name is an item. Put commas between the names, and repeat one to give several.</source>
        <translation>플레이어가 처음 닿을 때 얻는 아이템입니다. 어떤 이름이든 아이템이 됩니다. 이름은 쉼표로 구분하고, 여러 개를 주려면 이름을 반복하세요.</translation>
    </message>
    <message>
        <source>Toggles</source>
        <translation>전환</translation>
    </message>
    <message>
        <source>Each step onto it switches these items on or off. An item whose name begins with &quot;lever&quot; belongs to one level.</source>
        <translation>밟을 때마다 이 아이템을 켜거나 끕니다. 이름이 &quot;lever&quot;로 시작하는 아이템은 한 레벨에만 속합니다.</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>이 규칙 제거</translation>
    </message>
    <message>
        <source>Item rule</source>
        <translation>아이템 규칙</translation>
    </message>
    <message>
        <source>Make it give, need, use up or toggle an item</source>
        <translation>아이템을 지급, 요구, 소모 또는 전환하게 합니다</translation>
    </message>
    <message>
        <source>Add item rule</source>
        <translation>아이템 규칙 추가</translation>
    </message>
    <message>
        <source>Only a player who holds these items can cross it, whether or not it is walkable: flippers for water, say.</source>
        <translation>걸을 수 있는지와 상관없이 이 아이템을 가진 플레이어만 지나갈 수 있습니다(예: 물에는 flippers).</translation>
    </message>
    <message>
        <source>Add a known name</source>
        <translation>기존 이름 추가</translation>
    </message>
    <message>
        <source>A link needs an entity, an edge, or a cell that can be walked on.</source>
        <translation>링크에는 엔티티, 변 또는 걸을 수 있는 칸이 필요합니다.</translation>
    </message>
    <message>
        <source>The level is no longer there.</source>
        <translation>레벨이 더 이상 없습니다.</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>위쪽 변</translation>
    </message>
    <message>
        <source>right edge</source>
        <translation>오른쪽 변</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>아래쪽 변</translation>
    </message>
    <message>
        <source>left edge</source>
        <translation>왼쪽 변</translation>
    </message>
    <message>
        <source>A link needs two different ends.</source>
        <translation>링크의 양 끝은 서로 달라야 합니다.</translation>
    </message>
    <message>
        <source>Another link already leads away from &quot;%1&quot;.</source>
        <translation>&quot;%1&quot;에서 출발하는 다른 링크가 이미 있습니다.</translation>
    </message>
    <message>
        <source>a graph can have at most %1 connections</source>
        <translation>그래프의 연결은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>Put level into the world</source>
        <translation>레벨을 월드에 넣기</translation>
    </message>
    <message>
        <source>Take level out of the world</source>
        <translation>레벨을 월드에서 빼기</translation>
    </message>
    <message>
        <source>Change depth</source>
        <translation>층 변경</translation>
    </message>
    <message>
        <source>Set the start level</source>
        <translation>시작 레벨 설정</translation>
    </message>
    <message>
        <source>Set the exit level</source>
        <translation>출구 레벨 설정</translation>
    </message>
    <message>
        <source>The new link replaces the one that led away from there.</source>
        <translation>새 링크가 그곳에서 출발하던 링크를 대체합니다.</translation>
    </message>
    <message>
        <source>The way into this level needs what the player never finds: %1</source>
        <translation>이 레벨에 들어가려면 플레이어가 끝내 찾지 못하는 아이템이 필요합니다: %1</translation>
    </message>
    <message>
        <source>The start has no room for a character of %1×%2 cells.</source>
        <translation>시작점에 %1×%2칸 캐릭터가 들어갈 공간이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is inside something solid or deadly.</source>
        <translation>%1: 솔리드나 즉사 지형 안에 있습니다.</translation>
    </message>
    <message>
        <source>%1 can only be reached with a move that the player never gets: %2</source>
        <translation>%1: 플레이어가 얻지 못하는 동작으로만 도달할 수 있습니다: %2</translation>
    </message>
    <message>
        <source>%1 can only be reached with the move that it gives.</source>
        <translation>%1: 자신이 지급하는 동작으로만 도달할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is behind an opening that is too small for the character.</source>
        <translation>%1: 캐릭터가 지나기에 너무 좁은 통로 너머에 있습니다.</translation>
    </message>
    <message>
        <source>%1 is walled off from the start.</source>
        <translation>%1: 시작점과의 사이가 벽으로 막혀 있습니다.</translation>
    </message>
    <message>
        <source>The player falls from the start, and finds nothing to land on.</source>
        <translation>플레이어가 시작점에서 떨어지는데 착지할 곳이 없습니다.</translation>
    </message>
    <message>
        <source>A player who falls in here cannot get out. %1</source>
        <translation>여기에 떨어진 플레이어는 빠져나올 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>점프 수</translation>
    </message>
    <message>
        <source>The jumps on the route to the exit. Falls and climbs do not count.</source>
        <translation>출구까지의 경로에 있는 점프 수입니다. 낙하와 오르내리기는 세지 않습니다.</translation>
    </message>
    <message>
        <source>Hardest jump</source>
        <translation>최고 점프 난이도</translation>
    </message>
    <message>
        <source>How much of the character&apos;s jump the hardest one on the route needs, from 0 to 1.</source>
        <translation>경로에서 가장 어려운 점프에 필요한 캐릭터 점프력의 비율로, 0부터 1까지입니다.</translation>
    </message>
    <message>
        <source>Tight jumps</source>
        <translation>빠듯한 점프</translation>
    </message>
    <message>
        <source>The jumps on the route that need the full length or height.</source>
        <translation>경로에서 최대 거리나 최대 높이가 필요한 점프 수입니다.</translation>
    </message>
    <message>
        <source>Longest fall</source>
        <translation>최대 낙차</translation>
    </message>
    <message>
        <source>The most cells by which the route lands lower than it took off.</source>
        <translation>경로에서 착지점이 도약점보다 낮은 최대 칸 수입니다.</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>오르내리기</translation>
    </message>
    <message>
        <source>The cells that the route climbs or swims up and down.</source>
        <translation>경로에서 위아래로 오르내리거나 헤엄치는 칸 수입니다.</translation>
    </message>
    <message>
        <source>Footholds in reach</source>
        <translation>닿는 디딜 곳</translation>
    </message>
    <message>
        <source>The places that the player can get to and stand, climb or float on.</source>
        <translation>플레이어가 도달해 서거나 매달리거나 떠 있을 수 있는 곳입니다.</translation>
    </message>
    <message>
        <source>Something deadly fills the way here, and there is no room to get past it.</source>
        <translation>즉사 지형이 길을 메우고 있어 지나갈 공간이 없습니다.</translation>
    </message>
    <message>
        <source>The jump is long and high enough here, but it has too little room.</source>
        <translation>점프 거리와 높이는 충분하지만 뛸 공간이 부족합니다.</translation>
    </message>
    <message>
        <source>north</source>
        <translation>북쪽</translation>
    </message>
    <message>
        <source>east</source>
        <translation>동쪽</translation>
    </message>
    <message>
        <source>south</source>
        <translation>남쪽</translation>
    </message>
    <message>
        <source>west</source>
        <translation>서쪽</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>북동쪽</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>남동쪽</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>남서쪽</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>북서쪽</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>왼쪽 %1칸</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>오른쪽 %1칸</translation>
    </message>
    <message>
        <source>up %1</source>
        <translation>위 %1칸</translation>
    </message>
    <message>
        <source>down %1</source>
        <translation>아래 %1칸</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 및 %2</translation>
    </message>
    <message>
        <source>on the spot</source>
        <translation>제자리</translation>
    </message>
    <message>
        <source>jump %1</source>
        <translation>%1 점프</translation>
    </message>
    <message>
        <source>fall %1</source>
        <translation>%1 낙하</translation>
    </message>
    <message>
        <source>The player never gets into this level: the edges that it shares with others are closed or out of reach.</source>
        <translation>플레이어가 이 레벨에 들어올 수 없습니다. 다른 레벨과 맞닿은 가장자리가 막혀 있거나 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>each part needs cells of its own, inside the map</source>
        <translation>각 부분에는 맵 안에 있는 자기만의 칸이 필요합니다</translation>
    </message>
    <message>
        <source>a text map has air under each entity, so the platforms, ladders and water there are left out, first at %1,%2</source>
        <translation>텍스트 맵에서는 엔티티가 있는 칸이 공기이므로 그곳의 발판, 사다리, 물은 빠집니다(첫 위치 %1,%2)</translation>
    </message>
    <message>
        <source>the level has a layer &quot;%1&quot;, so the new one is &quot;%2&quot;</source>
        <translation>레벨에 &quot;%1&quot; 레이어가 있어 새 레이어는 &quot;%2&quot;입니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was locked here under another seed, and this seed&apos;s layout needs its own as well. Unlock it, or take a new seed.</source>
        <translation>&quot;%1&quot; 엔티티는 다른 시드에서 여기에 잠겼는데, 이 시드의 구조에도 따로 하나가 필요합니다. 잠금을 해제하거나 새 시드를 쓰세요.</translation>
    </message>
    <message>
        <source>Step %1 makes a platformer, so the level must be in side view.</source>
        <translation>%1 단계는 플랫포머를 만들므로 레벨이 사이드뷰여야 합니다.</translation>
    </message>
    <message>
        <source>only a finishing generator can move an object</source>
        <translation>마무리 생성기만 오브젝트를 옮길 수 있습니다</translation>
    </message>
    <message>
        <source>The level can also be played with a jump that is lower and shorter by this many cells. With 0, it may take the whole jump.</source>
        <translation>점프가 이 칸 수만큼 낮고 짧아도 레벨을 플레이할 수 있습니다. 0이면 최대 점프가 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>지면</translation>
    </message>
    <message>
        <source>The terrain of all that is solid.</source>
        <translation>모든 솔리드 부분의 지형입니다.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>공기</translation>
    </message>
    <message>
        <source>The terrain of open space.</source>
        <translation>빈 공간의 지형입니다.</translation>
    </message>
    <message>
        <source>the terrain of its ground must be solid in side view, and that of its air must be air</source>
        <translation>사이드뷰에서 지면의 지형은 솔리드, 공기의 지형은 공기여야 합니다</translation>
    </message>
    <message>
        <source>the project needs a terrain that is a platform, and one that is a ladder</source>
        <translation>프로젝트에 발판 지형과 사다리 지형이 하나씩 필요합니다</translation>
    </message>
    <message>
        <source>There is no room for a start and an exit.</source>
        <translation>시작점과 출구를 놓을 공간이 없습니다.</translation>
    </message>
    <message>
        <source>Locked cells block every way from the start to the exit.</source>
        <translation>잠긴 칸이 시작점에서 출구로 가는 모든 길을 막습니다.</translation>
    </message>
    <message>
        <source>The character can stand nowhere in it. The generator digs a way through.</source>
        <translation>캐릭터가 설 수 있는 곳이 없습니다. 생성기가 길을 뚫습니다.</translation>
    </message>
    <message>
        <source>The player cannot get to the opening at %1. The generator adds a way.</source>
        <translation>플레이어가 %1 위치의 출입구에 갈 수 없습니다. 생성기가 길을 추가합니다.</translation>
    </message>
    <message>
        <source>The player cannot get back from %1. The generator adds a way.</source>
        <translation>플레이어가 %1 위치에서 돌아올 수 없습니다. 생성기가 길을 추가합니다.</translation>
    </message>
    <message>
        <source>The entity at %1 is out of reach. The generator adds a short way, or leaves it out.</source>
        <translation>%1 위치의 엔티티에 도달할 수 없습니다. 생성기가 짧은 길을 추가하거나 엔티티를 뺍니다.</translation>
    </message>
    <message>
        <source>It is larger than the other side-view prefabs, which have %1×%2 cells, so it is left out.</source>
        <translation>다른 사이드뷰 프리팹(%1×%2칸)보다 커서 제외됩니다.</translation>
    </message>
    <message>
        <source>Without its random parts: %1</source>
        <translation>무작위 부분이 없을 때: %1</translation>
    </message>
    <message>
        <source>Add a platform.</source>
        <translation>발판을 추가합니다.</translation>
    </message>
    <message>
        <source>Add %1, which gives a move that is needed here.</source>
        <translation>여기에 필요한 동작을 지급하는 %1 아이템을 추가합니다.</translation>
    </message>
    <message>
        <source>A fix would open a way that is meant to need an item.</source>
        <translation>수정하면 아이템이 필요하도록 의도된 길이 열립니다.</translation>
    </message>
    <message>
        <source>The level has no platform or ladder that a fix could use.</source>
        <translation>레벨에 수정에 쓸 발판이나 사다리가 없습니다.</translation>
    </message>
    <message>
        <source>In side view</source>
        <translation>사이드뷰에서</translation>
    </message>
    <message>
        <source>A platform is stood on, and jumped through from below. What is deadly kills on touch.</source>
        <translation>발판은 위에 설 수 있고 아래에서 점프로 통과합니다. 즉사 지형은 닿으면 죽습니다.</translation>
    </message>
    <message>
        <source>Places to stand</source>
        <translation>설 수 있는 곳</translation>
    </message>
    <message>
        <source>Jumps from the pointer</source>
        <translation>포인터에서의 점프</translation>
    </message>
    <message>
        <source>Tightest jumps</source>
        <translation>가장 빠듯한 점프</translation>
    </message>
    <message>
        <source>This looks like a platformer. In side view, the checks follow its jumps.</source>
        <translation>플랫포머로 보입니다. 사이드뷰에서는 검사가 점프를 따라갑니다.</translation>
    </message>
    <message>
        <source>Use side view…</source>
        <translation>사이드뷰 사용…</translation>
    </message>
    <message>
        <source>It is top-down</source>
        <translation>탑다운 유지</translation>
    </message>
    <message>
        <source>The arc of the jump</source>
        <translation>점프 궤적</translation>
    </message>
    <message>
        <source>View</source>
        <translation>시점</translation>
    </message>
    <message>
        <source>Use this movement in every map of the folder</source>
        <translation>폴더의 모든 맵에 이 이동 규칙 사용</translation>
    </message>
    <message>
        <source>%1 of %2 across</source>
        <translation>거리 %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 up</source>
        <translation>높이 %1/%2</translation>
    </message>
    <message>
        <source>Reached: %1</source>
        <translation>도달 가능: %1</translation>
    </message>
    <message>
        <source>Out of reach: %1</source>
        <translation>도달 불가: %1</translation>
    </message>
    <message>
        <source>Trapped, with no way to the exit: %1</source>
        <translation>갇혀서 출구로 갈 수 없음: %1</translation>
    </message>
    <message>
        <source>Point at or above a place to stand.</source>
        <translation>설 수 있는 곳이나 그 위를 가리키세요.</translation>
    </message>
    <message>
        <source>With a high jump, double jump or dash: %1</source>
        <translation>하이 점프, 2단 점프, 대시 사용: %1</translation>
    </message>
    <message>
        <source>The route has no jump in this level.</source>
        <translation>이 레벨의 경로에는 점프가 없습니다.</translation>
    </message>
    <message>
        <source>No cell to spare: %1</source>
        <translation>여유 없음: %1</translation>
    </message>
    <message>
        <source>One cell to spare: %1</source>
        <translation>여유 1칸: %1</translation>
    </message>
    <message>
        <source>Easier, or with a way round: %1</source>
        <translation>더 쉽거나 우회 가능: %1</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>px/s²</source>
        <translation>px/s²</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>점프 속도</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Run speed</source>
        <translation>달리기 속도</translation>
    </message>
    <message>
        <source>That is %1 cells high and %2 long. The checks count on %3 and %4.</source>
        <translation>높이 %1칸, 거리 %2칸입니다. 검사는 %3칸과 %4칸으로 계산합니다.</translation>
    </message>
    <message>
        <source>Jump given as</source>
        <translation>점프 지정 방식</translation>
    </message>
    <message>
        <source>Height and length</source>
        <translation>높이와 거리</translation>
    </message>
    <message>
        <source>Gravity and speeds</source>
        <translation>중력과 속도</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>점프 높이</translation>
    </message>
    <message>
        <source>The highest ledge that a jump gets onto, in cells.</source>
        <translation>점프로 오를 수 있는 가장 높은 턱의 칸 수입니다.</translation>
    </message>
    <message>
        <source>Jump length</source>
        <translation>점프 거리</translation>
    </message>
    <message>
        <source>The widest gap that a jump clears, in cells.</source>
        <translation>점프로 넘을 수 있는 가장 넓은 틈의 칸 수입니다.</translation>
    </message>
    <message>
        <source>The item that allows it. With none, the character can do it from the start.</source>
        <translation>이 동작을 쓰게 해 주는 아이템입니다. 없으면 처음부터 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Extra moves</source>
        <translation>추가 동작</translation>
    </message>
    <message>
        <source>High jump</source>
        <translation>하이 점프</translation>
    </message>
    <message>
        <source>High jump height</source>
        <translation>하이 점프 높이</translation>
    </message>
    <message>
        <source>High jump needs</source>
        <translation>하이 점프 조건</translation>
    </message>
    <message>
        <source>Double jump</source>
        <translation>2단 점프</translation>
    </message>
    <message>
        <source>Second jump height</source>
        <translation>2단 점프 높이</translation>
    </message>
    <message>
        <source>Double jump needs</source>
        <translation>2단 점프 조건</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>대시</translation>
    </message>
    <message>
        <source>Dash length</source>
        <translation>대시 거리</translation>
    </message>
    <message>
        <source>Dash needs</source>
        <translation>대시 조건</translation>
    </message>
    <message>
        <source>Swimming needs</source>
        <translation>수영 조건</translation>
    </message>
    <message>
        <source>The item without which the character drowns. With none, it always swims.</source>
        <translation>이 아이템이 없으면 캐릭터가 익사합니다. 지정하지 않으면 항상 헤엄칠 수 있습니다.</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>칸 단위</translation>
    </message>
    <message>
        <source>Left, Right: run</source>
        <translation>왼쪽, 오른쪽: 달리기</translation>
    </message>
    <message>
        <source>Up, Down: climb, swim, drop</source>
        <translation>위, 아래: 오르내리기, 수영, 내려가기</translation>
    </message>
    <message>
        <source>Space: high jump</source>
        <translation>Space: 하이 점프</translation>
    </message>
    <message>
        <source>Z: ordinary jump</source>
        <translation>Z: 일반 점프</translation>
    </message>
    <message>
        <source>Space: jump, higher if held</source>
        <translation>Space: 점프(길게 누르면 더 높이)</translation>
    </message>
    <message>
        <source>Space in the air: double jump</source>
        <translation>공중에서 Space: 2단 점프</translation>
    </message>
    <message>
        <source>X in the air: dash</source>
        <translation>공중에서 X: 대시</translation>
    </message>
    <message>
        <source>R: restart</source>
        <translation>R: 다시 시작</translation>
    </message>
    <message>
        <source>Press an arrow key to take over.</source>
        <translation>직접 조작하려면 방향키를 누르세요.</translation>
    </message>
    <message>
        <source>Space: jump</source>
        <translation>Space: 점프</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>사망했습니다</translation>
    </message>
    <message>
        <source>How often the selected part appears. A new part gets this chance too.</source>
        <translation>선택한 부분이 나타날 확률입니다. 새 부분에도 이 확률이 적용됩니다.</translation>
    </message>
    <message>
        <source>The player can get to every opening and entity, and back.</source>
        <translation>플레이어가 모든 출입구와 엔티티에 갔다가 돌아올 수 있습니다.</translation>
    </message>
    <message>
        <source>Dungeons are built of top-down prefabs, and mines of those in side view.</source>
        <translation>던전은 탑다운 프리팹으로, 광산은 사이드뷰 프리팹으로 만듭니다.</translation>
    </message>
    <message>
        <source>Change the view</source>
        <translation>시점 변경</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>탑다운</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>사이드뷰</translation>
    </message>
    <message>
        <source>Drag: mark cells that appear by chance</source>
        <translation>드래그: 확률로 나타나는 칸 표시</translation>
    </message>
    <message>
        <source>Drag from a part: add to it</source>
        <translation>부분에서 드래그: 그 부분에 추가</translation>
    </message>
    <message>
        <source>Right-drag: unmark</source>
        <translation>우클릭 드래그: 표시 해제</translation>
    </message>
    <message>
        <source>Only a prefab in side view can have random parts.</source>
        <translation>사이드뷰 프리팹에만 무작위 부분을 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Unmark random cells</source>
        <translation>무작위 칸 표시 해제</translation>
    </message>
    <message>
        <source>Mark random cells</source>
        <translation>무작위 칸 표시</translation>
    </message>
    <message>
        <source>Random parts</source>
        <translation>무작위 부분</translation>
    </message>
    <message>
        <source>A prefab in side view needs no sockets. It opens wherever its edge is open.</source>
        <translation>사이드뷰 프리팹에는 연결구가 필요 없습니다. 가장자리가 트인 곳이 출입구가 됩니다.</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>샘플 %1</translation>
    </message>
    <message>
        <source>Platforms and hazards</source>
        <translation>발판과 위험 요소</translation>
    </message>
    <message>
        <source>Everything on this layer is</source>
        <translation>이 레이어의 모든 것</translation>
    </message>
    <message>
        <source>Tiles and objects of this class are</source>
        <translation>이 클래스의 타일과 오브젝트</translation>
    </message>
    <message>
        <source>What has this property is</source>
        <translation>이 속성이 있는 것</translation>
    </message>
    <message>
        <source>The selected tiles are</source>
        <translation>선택한 타일</translation>
    </message>
    <message>
        <source>Blank platformer</source>
        <translation>빈 플랫포머</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>게임 종류</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>솔리드</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>발판</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>사다리</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>즉사</translation>
    </message>
    <message>
        <source>Start or exit</source>
        <translation>시작점 또는 출구</translation>
    </message>
    <message>
        <source>Side room</source>
        <translation>곁방</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>주 경로</translation>
    </message>
    <message>
        <source>Make %1 as tall as the character.</source>
        <translation>%1: 캐릭터 키만큼 높입니다.</translation>
    </message>
    <message>
        <source>%1. Without it, the way ends at %2,%3.</source>
        <translation>%1. 이것이 없으면 %2,%3에서 길이 끊깁니다.</translation>
    </message>
    <message>
        <source>A repair of yours is set aside, because the steps or the movement rules now give another layout. It returns if you change them back.</source>
        <translation>이제 단계나 이동 규칙이 다른 구조를 생성하므로 수정 하나를 보류했습니다. 되돌리면 다시 적용됩니다.</translation>
    </message>
    <message>
        <source>Jump margin</source>
        <translation>점프 여유분</translation>
    </message>
    <message>
        <source>%1 can only be touched in a fall that the player does not survive.</source>
        <translation>%1: 플레이어가 살아남지 못하는 낙하 중에만 닿을 수 있습니다.</translation>
    </message>
    <message>
        <source>a recipe runs this script, so it is not replaced</source>
        <translation>레시피가 실행하는 스크립트이므로 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>the sheet of &quot;%1&quot; is too large to extrude: it would be %2×%3 pixels</source>
        <translation>&quot;%1&quot;의 시트가 너무 커서 가장자리를 확장할 수 없습니다. %2×%3픽셀이 됩니다</translation>
    </message>
    <message>
        <source>Godot scene (TSCN)</source>
        <translation>Godot 씬(TSCN)</translation>
    </message>
    <message>
        <source>Godot draws rows from the top, so the large tiles of the layer &quot;%1&quot; may overlap differently</source>
        <translation>Godot에서는 위쪽 행부터 그리므로 &quot;%1&quot; 레이어의 큰 타일이 다르게 겹칠 수 있습니다</translation>
    </message>
    <message>
        <source>Godot lacks the blend mode of the layer &quot;%1&quot;, so it is drawn normally</source>
        <translation>Godot에는 &quot;%1&quot; 레이어의 혼합 모드가 없어 보통 모드로 그려집니다</translation>
    </message>
    <message>
        <source>a link is left out, because its other end is missing or has no room for the character</source>
        <translation>반대쪽 끝이 없거나 캐릭터가 들어갈 공간이 없는 링크를 생략합니다</translation>
    </message>
    <message>
        <source>Mapwright replaces this scene at each export. Add your own nodes to %1.</source>
        <translation>Mapwright는 내보낼 때마다 이 씬을 덮어씁니다. 직접 만드는 노드는 %1 파일에 추가하세요.</translation>
    </message>
    <message>
        <source>nothing says which layers or tiles block, so only tiles with a collision shape are solid</source>
        <translation>통행을 차단하는 레이어나 타일이 지정되지 않아 충돌 도형이 있는 타일만 솔리드가 됩니다</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot; has the scene %2, which the Godot project does not have</source>
        <translation>&quot;%1&quot; 엔티티 유형의 %2 씬이 Godot 프로젝트에 없습니다</translation>
    </message>
    <message>
        <source>Godot cannot draw &quot;%1&quot;, because its image is empty or has a side of more than %2 pixels</source>
        <translation>&quot;%1&quot;의 이미지가 비어 있거나 한 변이 %2픽셀을 넘어 Godot에서 그릴 수 없습니다</translation>
    </message>
    <message>
        <source>the level leads or refers to &quot;%1&quot;, so export that to %2 too</source>
        <translation>이 레벨은 &quot;%1&quot; 레벨로 이어지거나 그 레벨을 참조하므로, 그 레벨도 %2 파일로 내보내세요</translation>
    </message>
    <message>
        <source>Godot has no oblique grid</source>
        <translation>Godot에는 사투영 격자가 없습니다</translation>
    </message>
    <message>
        <source>%1 is your own scene, so it is kept, but it does not show this level. In Godot, drag %2 into it</source>
        <translation>%1 파일은 직접 만든 씬이므로 유지하지만, 이 레벨을 표시하지 않습니다. Godot에서 %2 파일을 그 씬으로 드래그하세요</translation>
    </message>
    <message>
        <source>%1 has changes to the node %2, which the level no longer has. Move them before you save that scene in Godot</source>
        <translation>%1 파일에 레벨에서 사라진 %2 노드의 변경 내용이 있습니다. Godot에서 그 씬을 저장하기 전에 변경 내용을 옮기세요</translation>
    </message>
    <message>
        <source>%1 has its own tiles for the layer %2, which hide those of this export. In Godot, copy them to a layer of your own, and revert %2</source>
        <translation>%1 파일의 %2 레이어에 자체 타일이 있어 이번에 내보낸 타일을 가립니다. Godot에서 그 타일을 직접 만든 레이어로 복사하고 원래 레이어는 되돌리세요</translation>
    </message>
    <message>
        <source>%1 is not a Godot scene. Its name must end in .tscn or .scn.</source>
        <translation>%1 파일은 Godot 씬이 아닙니다. 이름이 .tscn 또는 .scn으로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>%1 is not in a Godot project. Choose a scene that is, or type its res:// path.</source>
        <translation>%1 파일은 Godot 프로젝트에 있지 않습니다. Godot 프로젝트에 있는 씬을 선택하거나 res:// 경로를 입력하세요.</translation>
    </message>
    <message>
        <source>references to the objects of layers that are left out are empty</source>
        <translation>생략된 레이어의 오브젝트를 가리키는 참조는 비어 있습니다</translation>
    </message>
    <message>
        <source>a path that begins with res://</source>
        <translation>res://로 시작하는 경로</translation>
    </message>
    <message>
        <source>a parameter needs a key of letters, digits and underscores</source>
        <translation>매개변수에는 영문자, 숫자, 밑줄로 된 key가 필요합니다</translation>
    </message>
    <message>
        <source>Extrude tiles by</source>
        <translation>가장자리 확장</translation>
    </message>
    <message>
        <source>Repeats the edge of each tile in copies of the sheets, so that no seams show at a fractional zoom. One pixel is usually enough.</source>
        <translation>시트의 사본에서 각 타일의 가장자리를 반복하여 정수가 아닌 배율에서도 이음매가 보이지 않게 합니다. 보통 1픽셀이면 충분합니다.</translation>
    </message>
    <message>
        <source>Only the ticked layers are exported. A wall blocks even if its picture is left out.</source>
        <translation>체크한 레이어만 내보냅니다. 벽은 그림을 생략해도 통행을 차단합니다.</translation>
    </message>
    <message>
        <source>melonJS draws the sprites of the layer &quot;%1&quot; unscaled</source>
        <translation>melonJS에서는 &quot;%1&quot; 레이어의 스프라이트가 크기 조절 없이 그려집니다</translation>
    </message>
    <message>
        <source>the project has too many tilesets for the export to add one</source>
        <translation>프로젝트에 타일셋이 너무 많아 내보낼 때 하나를 더 추가할 수 없습니다</translation>
    </message>
    <message>
        <source>Godot pads tiles by itself, so the sheets are not extruded</source>
        <translation>Godot에서는 타일에 자동으로 패딩을 넣으므로 시트의 가장자리를 확장하지 않습니다</translation>
    </message>
    <message>
        <source>melonJS makes no bodies of collision tiles, so the game must look them up itself</source>
        <translation>melonJS는 충돌 타일로 물리 바디를 만들지 않으므로 게임에서 직접 조회해야 합니다</translation>
    </message>
    <message>
        <source>the export has no collision layer, so any walls of the layer &quot;%1&quot; are left out with it</source>
        <translation>내보내기에 충돌 레이어가 없어 &quot;%1&quot; 레이어에 벽이 있으면 함께 생략됩니다</translation>
    </message>
    <message>
        <source>%1 cannot read Lua; a .lua file is made for LÖVE</source>
        <translation>%1에서는 Lua를 읽을 수 없습니다. .lua 파일은 LÖVE용입니다</translation>
    </message>
    <message>
        <source>Lua map for LÖVE</source>
        <translation>LÖVE용 Lua 맵</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH. For one in the project&apos;s folder, write ./%1</source>
        <translation>PATH에 &quot;%1&quot; 프로그램이 없습니다. 프로젝트 폴더에 있는 프로그램은 ./%1 형식으로 쓰세요</translation>
    </message>
    <message>
        <source>%1 is not marked as a program that can be run.</source>
        <translation>%1 파일은 실행 가능한 프로그램으로 표시되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>There is no program %1. A path with spaces needs double quotes.</source>
        <translation>%1 프로그램이 없습니다. 공백이 있는 경로는 큰따옴표로 묶어야 합니다.</translation>
    </message>
    <message>
        <source>A command has at most %1 characters. Put a longer one into a script.</source>
        <translation>명령은 최대 %1자입니다. 더 긴 명령은 스크립트에 넣으세요.</translation>
    </message>
    <message>
        <source>The command has a line break or an invisible character.</source>
        <translation>명령에 줄 바꿈이나 보이지 않는 문자가 있습니다.</translation>
    </message>
    <message>
        <source>The command has a double quote that is not closed.</source>
        <translation>명령에 닫히지 않은 큰따옴표가 있습니다.</translation>
    </message>
    <message>
        <source>Enter the command to run, such as: %1</source>
        <translation>실행할 명령을 입력하세요. 예: %1</translation>
    </message>
    <message>
        <source>The command could not be started: %1</source>
        <translation>명령을 시작할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The command was stopped.</source>
        <translation>명령이 중지되었습니다.</translation>
    </message>
    <message>
        <source>The command crashed.</source>
        <translation>명령이 비정상 종료되었습니다.</translation>
    </message>
    <message>
        <source>The command failed with exit status %1.</source>
        <translation>명령이 실패했습니다(종료 상태 %1).</translation>
    </message>
    <message>
        <source>The command has finished.</source>
        <translation>명령이 완료되었습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not available to a generator&apos;s script</source>
        <translation>생성기 스크립트에서는 &quot;%1&quot; 기능을 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>size must be a width and a height from 1 to %1, such as {48, 32}</source>
        <translation>size는 {48, 32}처럼 1에서 %1 사이의 너비와 높이여야 합니다</translation>
    </message>
    <message>
        <source>%1 needs a list of choices</source>
        <translation>%1에는 choices 목록이 필요합니다</translation>
    </message>
    <message>
        <source>%1 needs a default, or optional = true</source>
        <translation>%1에는 default 또는 optional = true가 필요합니다</translation>
    </message>
    <message>
        <source>a script can have up to %1 parameters</source>
        <translation>스크립트의 매개변수는 최대 %1개입니다</translation>
    </message>
    <message>
        <source>the script raised an error that is not a text</source>
        <translation>스크립트가 텍스트가 아닌 오류를 발생시켰습니다</translation>
    </message>
    <message>
        <source>the script was stopped after %1 million steps. Look for a loop that never ends.</source>
        <translation>스크립트가 연산 %1백만 회 후에 중지되었습니다. 끝나지 않는 반복문이 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>the script was stopped after %1 seconds. Look for a loop that never ends.</source>
        <translation>스크립트가 %1초 후에 중지되었습니다. 끝나지 않는 반복문이 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>the script made a string of more than %1 MiB</source>
        <translation>스크립트가 %1 MiB를 넘는 문자열을 만들었습니다</translation>
    </message>
    <message>
        <source>the script needs more than %1 MiB of memory. Look for a table or a recursion that never stops growing.</source>
        <translation>스크립트에 %1 MiB가 넘는 메모리가 필요합니다. 끝없이 커지는 테이블이나 재귀가 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, %2번째 줄: %3</translation>
    </message>
    <message>
        <source>the script has no function generate(level, params)</source>
        <translation>스크립트에 generate(level, params) 함수가 없습니다</translation>
    </message>
    <message>
        <source>the script is missing</source>
        <translation>스크립트가 없습니다</translation>
    </message>
    <message>
        <source>a script can have up to %1 MiB</source>
        <translation>스크립트의 크기는 최대 %1 MiB입니다</translation>
    </message>
    <message>
        <source>the text is not in UTF-8</source>
        <translation>텍스트가 UTF-8이 아닙니다</translation>
    </message>
    <message>
        <source>there is no entity type &quot;%1&quot;; the project has %2</source>
        <translation>&quot;%1&quot; 엔티티 유형이 없습니다. 프로젝트에 있는 유형: %2</translation>
    </message>
    <message>
        <source>a script can add up to %1 entities to one cell</source>
        <translation>스크립트는 한 칸에 엔티티를 최대 %1개 추가할 수 있습니다</translation>
    </message>
    <message>
        <source>write level:%1 with a colon</source>
        <translation>level:%1처럼 콜론을 쓰세요</translation>
    </message>
    <message>
        <source>there is no terrain &quot;%1&quot;; the project has %2</source>
        <translation>&quot;%1&quot; 지형이 없습니다. 프로젝트에 있는 지형: %2</translation>
    </message>
    <message>
        <source>there is no option &quot;%1&quot;; there are %2</source>
        <translation>&quot;%1&quot; 옵션이 없습니다. 사용 가능한 옵션: %2</translation>
    </message>
    <message>
        <source>%1 must be a number, a text, true or false</source>
        <translation>%1 값은 숫자, 텍스트, true 또는 false여야 합니다</translation>
    </message>
    <message>
        <source>%1 must be a list of up to %2 values</source>
        <translation>%1 값은 항목이 최대 %2개인 목록이어야 합니다</translation>
    </message>
    <message>
        <source>Sto&amp;p the command</source>
        <translation>명령 중지(&amp;P)</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>The level was exported, but the command was not run. %1</source>
        <translation>레벨을 내보냈지만 명령은 실행하지 않았습니다. %1</translation>
    </message>
    <message>
        <source>Run this project&apos;s command?

%1

This starts: %2
In the folder: %3

A command can do anything that you can, so run it only if you trust the project. You are asked again if the command changes.</source>
        <translation>이 프로젝트의 명령을 실행하시겠습니까?

%1

시작할 프로그램: %2
작업 폴더: %3

명령은 사용자가 할 수 있는 모든 일을 할 수 있으므로 프로젝트를 신뢰할 때만 실행하세요. 명령이 바뀌면 다시 묻습니다.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>실행</translation>
    </message>
    <message>
        <source>The command is running.</source>
        <translation>명령을 실행하고 있습니다.</translation>
    </message>
    <message>
        <source>Export and r&amp;un</source>
        <translation>내보내고 실행(&amp;U)</translation>
    </message>
    <message>
        <source>Optional, such as: %1</source>
        <translation>선택 사항. 예: %1</translation>
    </message>
    <message>
        <source>Export and run</source>
        <translation>내보내고 실행</translation>
    </message>
    <message>
        <source>Listing the layers…</source>
        <translation>레이어 목록을 만드는 중…</translation>
    </message>
    <message>
        <source>File › Export and run shows here what your command prints.</source>
        <translation>파일 › 내보내고 실행을 사용하면 명령의 출력이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>&amp;Help on what is under the pointer</source>
        <translation>포인터 아래 항목의 도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>튜토리얼(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>It uses Qt %1, © The Qt Company Ltd and others, under the GNU LGPL 3. A download has the notices of all its libraries in the folder &quot;licenses&quot;.</source>
        <translation>이 프로그램은 GNU LGPL 3에 따라 Qt %1(© The Qt Company Ltd 외)을 사용합니다. 배포 파일의 &quot;licenses&quot; 폴더에 모든 라이브러리의 고지 사항이 있습니다.</translation>
    </message>
    <message>
        <source>No page has these words. The manual is in English.</source>
        <translation>이 단어가 있는 페이지가 없습니다. 설명서는 영어로 되어 있습니다.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>설명서 검색</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 씬</translation>
    </message>
    <message>
        <source>In a Godot scene export, each of these becomes an instance of this scene</source>
        <translation>Godot 씬으로 내보내면 이 유형의 엔티티는 각각 이 씬의 인스턴스가 됩니다</translation>
    </message>
    <message>
        <source>All terrains and entities</source>
        <translation>모든 지형과 엔티티</translation>
    </message>
    <message>
        <source>Lua scripts</source>
        <translation>Lua 스크립트</translation>
    </message>
    <message>
        <source>New script</source>
        <translation>새 스크립트</translation>
    </message>
    <message>
        <source>The script could not be saved.</source>
        <translation>스크립트를 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>The program that edits scripts</source>
        <translation>스크립트를 편집할 프로그램</translation>
    </message>
    <message>
        <source>Choose a script</source>
        <translation>스크립트 선택</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>스크립트(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New script…</source>
        <translation>새 스크립트(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Add a script from a file…</source>
        <translation>파일에서 스크립트 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>Copy the example %1…</source>
        <translation>%1 예제 복사…</translation>
    </message>
    <message>
        <source>Open my scripts &amp;folder</source>
        <translation>내 스크립트 폴더 열기(&amp;F)</translation>
    </message>
    <message>
        <source>Choose the text &amp;editor…</source>
        <translation>텍스트 편집기 선택(&amp;E)…</translation>
    </message>
    <message>
        <source>Run the saved script</source>
        <translation>저장한 스크립트 실행</translation>
    </message>
    <message>
        <source>Choose another file</source>
        <translation>다른 파일 선택</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>스크립트</translation>
    </message>
    <message>
        <source>Opens %1 in your text editor. Saving it generates the level again.</source>
        <translation>%1 파일을 텍스트 편집기에서 엽니다. 저장하면 레벨이 다시 생성됩니다.</translation>
    </message>
    <message>
        <source>Printed by the script</source>
        <translation>스크립트의 출력</translation>
    </message>
    <message>
        <source>This script is missing. The level is as it was saved, and can be edited but not rerolled.</source>
        <translation>이 스크립트가 없습니다. 레벨은 저장된 그대로이며, 편집할 수는 있지만 다시 생성할 수는 없습니다.</translation>
    </message>
    <message>
        <source>Or a script:</source>
        <translation>또는 스크립트:</translation>
    </message>
    <message>
        <source>the script was stopped after %1 million steps without progress. Look for a loop that never ends, or call level:progress in a long one.</source>
        <translation>스크립트가 진행 상황을 알리지 않고 연산을 %1백만 회 수행하여 중지되었습니다. 끝나지 않는 반복문이 있는지 확인하거나, 긴 반복문에서는 level:progress를 호출하세요.</translation>
    </message>
    <message>
        <source>this level was exported to %1 before, which is no longer updated. Move what you added there to %2, and delete %1</source>
        <translation>이 레벨을 전에 내보낸 %1 파일은 더 이상 갱신되지 않습니다. 거기에 추가한 내용을 %2 파일로 옮기고 이전 파일은 삭제하세요</translation>
    </message>
    <message numerus="yes">
        <source>An area of %n cell(s) is cut off from the start.</source>
        <translation>
            <numerusform>%n칸짜리 영역이 시작점과 단절되어 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An area of %n cell(s) is cut off from the largest one.</source>
        <translation>
            <numerusform>%n칸짜리 영역이 가장 큰 영역과 단절되어 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This passage is too narrow for a character %n cell(s) wide.</source>
        <translation>
            <numerusform>너비 %n칸인 캐릭터에게는 너무 좁은 통로입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor here borders on empty cells, with no wall between.</source>
        <translation>이곳의 바닥이 벽 없이 빈 공간에 닿아 있습니다.</translation>
    </message>
    <message>
        <source>The level has no start, so its jumps cannot be checked. Place a start.</source>
        <translation>레벨에 시작점이 없어 점프를 검사할 수 없습니다. 시작점을 놓으세요.</translation>
    </message>
    <message>
        <source>The game is not proven to be playable: its moves, keys, doors and levers can be combined in too many ways to try them all.</source>
        <translation>게임이 검증되지 않았습니다. 동작, 열쇠, 문, 레버의 조합이 너무 많아 모두 시도할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be collected: it is one of several keys that lie behind each other&apos;s doors.</source>
        <translation>%1: 다른 열쇠와 서로의 문 뒤에 갇혀 있습니다.</translation>
    </message>
    <message>
        <source>The player never has the items or moves to get into this area.</source>
        <translation>플레이어가 이 구역에 들어가는 데 필요한 아이템이나 동작을 끝내 얻지 못합니다.</translation>
    </message>
    <message>
        <source>A player who falls out of the level here dies, although the level below shows ground. Give this level a floor, or open the top row of that one.</source>
        <translation>아래 레벨에는 땅이 보이지만, 여기서 바닥 밖으로 떨어지면 죽습니다. 이 레벨에 바닥을 만들거나 아래 레벨의 맨 윗행을 뚫으세요.</translation>
    </message>
    <message numerus="yes">
        <source>This deadly stretch is %n cell(s), and the jump gets over %1.</source>
        <translation>
            <numerusform>이 즉사 구간은 %n칸인데 점프로는 %1칸을 넘습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ledge is %n cell(s) high, and the jump reaches %1.</source>
        <translation>
            <numerusform>이 턱은 높이가 %n칸인데 점프로는 %1칸까지 닿습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes a jump of %n cell(s) to get up there, and the jump reaches %1.</source>
        <translation>
            <numerusform>저 위로 오르려면 %n칸을 뛰어야 하는데 점프로는 %1칸까지 닿습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes a longer jump from here: %n cell(s) across.</source>
        <translation>
            <numerusform>여기서는 더 멀리, 가로로 %n칸을 뛰어야 합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s), and the jump clears %1.</source>
        <translation>
            <numerusform>이 틈은 %n칸인데 점프로는 %1칸을 넘습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s) and ends %2 higher. At that height the jump clears %1.</source>
        <translation>
            <numerusform>이 틈은 %n칸이고 건너편이 %2칸 높습니다. 그 높이에서 점프로는 %1칸을 넘습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s) and ends %2 lower. At that height the jump clears %1.</source>
        <translation>
            <numerusform>이 틈은 %n칸이고 건너편이 %2칸 낮습니다. 그 높이에서 점프로는 %1칸을 넘습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of the layer &quot;%1&quot; have a collision shape or are marked solid, but do not block. The first is at %2,%3. To make them block, add them or their layer to what blocks.</source>
        <translation>
            <numerusform>&quot;%1&quot; 레이어의 타일에 충돌 도형이나 솔리드 표시가 있지만 통행을 막지 않습니다. 막게 하려면 타일이나 그 레이어를 통행 차단 설정에 추가하세요. 총 %n칸이며 첫 칸은 %2,%3에 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player never has the items or moves to get into this level.</source>
        <translation>플레이어가 이 레벨에 들어가는 데 필요한 아이템이나 동작을 끝내 얻지 못합니다.</translation>
    </message>
    <message>
        <source>That is not a gate. A gate is an entity that needs the item &quot;%1&quot;.</source>
        <translation>게이트가 아닙니다. 게이트는 &quot;%1&quot; 아이템이 필요한 엔티티입니다.</translation>
    </message>
    <message>
        <source>the custom data &quot;%1&quot; is taken, so the property of that name is in &quot;%2&quot;</source>
        <translation>&quot;%1&quot; 사용자 지정 데이터가 이미 사용 중이므로 같은 이름의 속성은 &quot;%2&quot;에 들어갑니다</translation>
    </message>
    <message>
        <source>this is not an LDtk level: it has no layerInstances</source>
        <translation>LDtk 레벨이 아닙니다. layerInstances가 없습니다</translation>
    </message>
    <message>
        <source>the checks ignore &quot;%1&quot;, which is not a side-view rule</source>
        <translation>&quot;%1&quot; 항목은 사이드뷰 규칙이 아니어서 검사에서 무시합니다</translation>
    </message>
    <message numerus="yes">
        <source>line %1: the height is %2, but the map has %n row(s)</source>
        <translation>
            <numerusform>%1행: 높이는 %2인데 맵의 행은 %n개입니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1: the width is %2, but the map has %n column(s)</source>
        <translation>
            <numerusform>%1행: 너비는 %2인데 맵의 열은 %n개입니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a text map has floor under each entity, so it leaves out %n that stand where nobody can walk, the first at %1,%2</source>
        <translation>
            <numerusform>텍스트 맵에서는 엔티티 아래가 항상 바닥이므로 걸을 수 없는 곳의 엔티티는 생략합니다. 총 %n개이며 첫 엔티티는 %1,%2에 있습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>the legend gives &quot;%1&quot; the meaning &quot;%2&quot;, which is not a terrain or an entity type</source>
        <translation>범례에서 &quot;%1&quot; 기호의 뜻으로 지정한 &quot;%2&quot; 값은 지형도 엔티티 유형도 아닙니다</translation>
    </message>
    <message>
        <source>in LÖVE, the collision will not fit the cells of this level. Its map loader STI makes an upright box of each collision tile, and ignores the offset of their layer</source>
        <translation>LÖVE에서는 충돌이 이 레벨의 칸과 맞지 않습니다. 맵 로더 STI가 충돌 타일을 똑바로 선 사각형으로 만들고 레이어의 오프셋을 무시합니다</translation>
    </message>
    <message>
        <source>in LÖVE, the flipped tiles of the layer &quot;%1&quot; will be out of place. Its map loader STI can flip only tiles that exactly fill an orthogonal cell</source>
        <translation>LÖVE에서는 &quot;%1&quot; 레이어의 뒤집힌 타일 위치가 어긋납니다. 맵 로더 STI는 직교 칸에 꼭 맞는 타일만 뒤집을 수 있습니다</translation>
    </message>
    <message>
        <source>in LÖVE, the tiles of the layer &quot;%1&quot; will not be scaled to the grid</source>
        <translation>LÖVE에서는 &quot;%1&quot; 레이어의 타일 크기가 격자에 맞춰지지 않습니다</translation>
    </message>
    <message>
        <source>in LÖVE, the smaller tiles of the layer &quot;%1&quot; will be drawn too high</source>
        <translation>LÖVE에서는 &quot;%1&quot; 레이어의 작은 타일이 너무 위에 그려집니다</translation>
    </message>
    <message>
        <source>in LÖVE, the layer &quot;%1&quot; will be drawn without its blend mode</source>
        <translation>LÖVE에서는 &quot;%1&quot; 레이어가 혼합 모드 없이 그려집니다</translation>
    </message>
    <message>
        <source>in LÖVE, the repeated image of the layer &quot;%1&quot; will cover only a part of the level</source>
        <translation>LÖVE에서는 &quot;%1&quot; 레이어의 반복 이미지가 레벨의 일부만 덮습니다</translation>
    </message>
    <message>
        <source>in LÖVE, the layers above the tinted layer &quot;%1&quot; will lose their opacity</source>
        <translation>LÖVE에서는 색조가 있는 &quot;%1&quot; 레이어보다 위에 있는 레이어의 불투명도가 사라집니다</translation>
    </message>
    <message>
        <source>LÖVE&apos;s map loader STI hides only whole layers, so hidden sprites are moved to the layer &quot;%1&quot;</source>
        <translation>LÖVE의 맵 로더 STI는 레이어 전체만 숨길 수 있어 숨긴 스프라이트를 &quot;%1&quot; 레이어로 옮겼습니다</translation>
    </message>
    <message>
        <source>in LÖVE, tiles that have images of their own will be too dark where they are translucent</source>
        <translation>LÖVE에서는 개별 이미지가 있는 타일의 반투명한 부분이 너무 어둡게 나옵니다</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of the terrain &quot;%2&quot; is called &quot;%3&quot; on the tiles of terrain data</source>
        <translation>&quot;%2&quot; 지형의 &quot;%1&quot; 속성은 지형 데이터 타일에서 &quot;%3&quot; 이름을 사용합니다</translation>
    </message>
    <message>
        <source>this is an image, not a Tiled file</source>
        <translation>Tiled 파일이 아니라 이미지입니다</translation>
    </message>
    <message numerus="yes">
        <source>the data holds %n tile(s), but %1×%2 cells need %3</source>
        <translation>
            <numerusform>데이터에 타일이 %n개 있지만 %1×%2칸에는 %3개가 필요합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>the file declares XML entities, which Tiled&apos;s files never do</source>
        <translation>Tiled 파일에는 XML 엔티티를 선언할 수 없습니다</translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s)</source>
        <translation>
            <numerusform>수정 %n건</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rerolled selection(s)</source>
        <translation>
            <numerusform>다시 생성한 선택 영역 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) marked as intended</source>
        <translation>
            <numerusform>의도됨으로 표시한 문제 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tunnel(s) keep the paths through the selection open</source>
        <translation>
            <numerusform>선택 영역을 지나는 길을 유지합니다. 터널: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a step and what it places</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not used while &quot;%1&quot; is set.</source>
        <translation>&quot;%1&quot; 항목이 설정되어 있으면 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>Used only while &quot;%1&quot; is set.</source>
        <translation>&quot;%1&quot; 항목이 설정되어 있을 때만 사용합니다.</translation>
    </message>
    <message>
        <source>Used only while &quot;%1&quot; is &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; 항목이 &quot;%2&quot;일 때만 사용합니다.</translation>
    </message>
    <message numerus="yes">
        <source>The room %1 has %n connection(s), but the character can use only %3 of the sockets of its prefab &quot;%2&quot;.</source>
        <translation>
            <numerusform>%1 방의 연결은 %n개인데 &quot;%2&quot; 프리팹에서 캐릭터가 쓸 수 있는 연결구는 %3개뿐입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 stands for &quot;%2&quot;, which has characters that the shell could run as code. Put your commands into a script file, and give it %1 as an argument.</source>
        <translation>%1 값 &quot;%2&quot;에는 셸이 코드로 실행할 수 있는 문자가 있습니다. 명령을 스크립트 파일에 넣고 %1 값을 인수로 전달하세요.</translation>
    </message>
    <message>
        <source>%1 stands for &quot;%2&quot;, which the program would take for an option. Choose a name that does not begin with a hyphen.</source>
        <translation>%1 값이 &quot;%2&quot;이므로 프로그램이 옵션으로 잘못 인식합니다. 하이픈으로 시작하지 않는 이름을 고르세요.</translation>
    </message>
    <message>
        <source>The command starts one program, so &amp;&amp;, | and &gt; do not work in it. Put such commands into a script file, and enter that file as the command.</source>
        <translation>명령은 프로그램 하나만 시작하므로 &amp;&amp;, |, &gt; 기호가 동작하지 않습니다. 이런 명령은 스크립트 파일에 넣고 그 파일을 명령으로 입력하세요.</translation>
    </message>
    <message>
        <source>The first word of the command is the program to start, and it cannot contain %1. Use that placeholder in an argument.</source>
        <translation>명령의 첫 단어는 시작할 프로그램이므로 %1 자리 표시자를 쓸 수 없습니다. 인수에 사용하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be passed to a batch file safely, because it has a percent sign, a double quote or a line break.</source>
        <translation>&quot;%1&quot;에 퍼센트 기호, 큰따옴표 또는 줄 바꿈이 있어 배치 파일이 일반 텍스트로 취급하지 않습니다.</translation>
    </message>
    <message>
        <source>It is never placed. Raise its weight, its minimum or its maximum.</source>
        <translation>이대로는 배치되지 않습니다. 가중치, 최소 또는 최대 개수를 높이세요.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of platform.</source>
        <translation>
            <numerusform>발판 %n칸을 추가합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of ladder.</source>
        <translation>
            <numerusform>사다리 %n칸을 추가합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of platform and ladder.</source>
        <translation>
            <numerusform>발판과 사다리 %n칸을 추가합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open a path of %n cell(s).</source>
        <translation>
            <numerusform>%n칸의 길을 뚫습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill in %n cell(s).</source>
        <translation>
            <numerusform>%n칸을 메웁니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add a wall of %n cell(s).</source>
        <translation>
            <numerusform>벽을 %n칸 세웁니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of %2 cannot have the value %3</source>
        <translation>%2의 &quot;%1&quot; 속성에는 %3 값을 쓸 수 없습니다</translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, so the player cannot see that it kills. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1 지형이 &quot;%2&quot; 모습으로 그려져 닿으면 죽는다는 것을 플레이어가 알 수 없습니다. 총 %n칸이며 첫 칸은 %3,%4에 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, so the player cannot see that it blocks. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1 지형이 &quot;%2&quot; 모습으로 그려져 통행을 막는다는 것을 플레이어가 알 수 없습니다. 총 %n칸이며 첫 칸은 %3,%4에 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, although the player can pass through it. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1 지형은 통과할 수 있는데도 &quot;%2&quot; 모습으로 그려집니다. 총 %n칸이며 첫 칸은 %3,%4에 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, although it can be walked on. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1 지형은 걸을 수 있는데도 &quot;%2&quot; 모습으로 그려집니다. 총 %n칸이며 첫 칸은 %3,%4에 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 외 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>The script has changed since this level was generated. Regenerate to run it again.</source>
        <translation>이 레벨을 생성한 뒤 스크립트가 바뀌었습니다. 다시 실행하려면 다시 생성하세요.</translation>
    </message>
    <message>
        <source>Nothing has been generated up to this point.</source>
        <translation>그 시점에는 생성된 것이 없습니다.</translation>
    </message>
    <message>
        <source>The level now uses the rules of %1, with these warnings:</source>
        <translation>레벨에 %1의 규칙을 적용했으며 다음 경고가 있습니다:</translation>
    </message>
    <message numerus="yes">
        <source>%1. %2 of %3 (%n tile(s))</source>
        <translation>
            <numerusform>%1. %3의 %2(타일: %n)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n tile(s) into terrain. Left as tiles: %1. Newly drawn: %2.</source>
        <translation>
            <numerusform>지형으로 변환: %n. 타일로 유지: %1. 새로 그림: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 masks are missing.</source>
        <translation>
            <numerusform>없는 마스크: %n/%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Bold terrains are used in this level.</source>
        <translation>굵은 지형은 이 레벨에 있는 것입니다.</translation>
    </message>
    <message numerus="yes">
        <source>One tile for each cell, from %n variant(s).</source>
        <translation>
            <numerusform>칸마다 타일 하나입니다. 변형: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Autotiled, but %n mask(s) have no tile.</source>
        <translation>
            <numerusform>오토타일입니다. 없는 마스크: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>프레임: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) picked. A change applies to them all.</source>
        <translation>
            <numerusform>선택한 타일: %n. 변경 내용은 모두에 적용됩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transition(s) are missing. Click one to see it.</source>
        <translation>
            <numerusform>세트에 없는 전환 타일: %n. 클릭하여 확인하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program to start after the export, and its arguments. Put double quotes around a path with spaces; a placeholder such as {file} needs none. The program starts in the project&apos;s folder.</source>
        <translation>프로그램과 인수입니다. 공백이 있는 항목은 큰따옴표로 묶으세요. 자리 표시자는 묶지 않아도 됩니다. 셸 없이 프로젝트 폴더에서 실행됩니다.</translation>
    </message>
    <message>
        <source>File › Export uses these settings from now on. Export and run also starts the command, such as your game, after it fills in any of these placeholders: %1.</source>
        <translation>이제부터 &quot;파일 › 내보내기&quot;는 이 설정을 사용합니다. &quot;내보내고 실행&quot;은 다음 자리 표시자를 채운 뒤 게임 등의 명령도 시작합니다: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n gate(s) wired. Change…</source>
        <translation>
            <numerusform>배선: %n개. 변경…</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift even rows or columns</source>
        <translation>짝수 줄 엇갈림</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) selected. A change applies to them all.</source>
        <translation>
            <numerusform>오브젝트 %n개를 선택했습니다. 변경 내용은 모두에 적용됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Default properties</source>
        <translation>기본 속성</translation>
    </message>
    <message>
        <source>Every level has these properties. Set one level&apos;s values in the Inspector.</source>
        <translation>모든 레벨에 이 속성이 있습니다. 레벨별 값은 인스펙터에서 설정하세요.</translation>
    </message>
    <message numerus="yes">
        <source>Region %1: %n cell(s)</source>
        <translation>
            <numerusform>구역 %1, 칸 수: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n smaller region(s)</source>
        <translation>
            <numerusform>더 작은 구역: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) would split their region if blocked</source>
        <translation>
            <numerusform>막히면 구역이 나뉘는 칸: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) with only one way out</source>
        <translation>
            <numerusform>나가는 길이 하나뿐인 칸: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>방 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) opened</source>
        <translation>
            <numerusform>뚫은 칸: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) closed</source>
        <translation>
            <numerusform>막은 칸: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of platform or ladder added</source>
        <translation>
            <numerusform>추가한 발판 또는 사다리: %n칸</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entities moved, added or removed</source>
        <translation>
            <numerusform>이동, 추가 또는 제거한 엔티티: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) change only on hidden or collision layers, and need their art redrawn.</source>
        <translation>
            <numerusform>숨긴 레이어나 충돌 레이어에서만 바뀌어 아트를 다시 그려야 하는 칸: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not fixed.</source>
        <translation>
            <numerusform>그 밖에 수정 안 된 문제: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>수정: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use this movement in all %n level(s)</source>
        <translation>
            <numerusform>레벨 %n개 모두에 이 이동 규칙 사용</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) follow from this…</source>
        <translation>
            <numerusform>이로 인한 문제 %n개 더…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more, not listed</source>
        <translation>
            <numerusform>그 외 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) were marked as intended under another seed or other steps. The marks return with those.</source>
        <translation>
            <numerusform>보류된 의도됨 표시: %n. 표시할 때의 시드와 단계로 돌아가면 각각 다시 적용됩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) through the whole world</source>
        <translation>
            <numerusform>월드 전체의 걸음 수: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>걸음 수: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), at a cost of %1</source>
        <translation>
            <numerusform>걸음 수: %n, 비용: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to land</source>
        <translation>
            <numerusform>착지점: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest route has %n step(s)</source>
        <translation>
            <numerusform>최소 걸음 수: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s to the exit</source>
        <translation>출구까지: %1초</translation>
    </message>
    <message numerus="yes">
        <source>%n death(s)</source>
        <translation>
            <numerusform>사망 횟수: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>The way is the chain of rooms from the start to the exit. Side rooms branch off it.</source>
        <translation>주 경로는 시작점의 방에서 출구의 방으로 이어집니다. 곁방은 그 옆에 놓입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Found %n socket(s) at doors and gaps. Click the outline to add more.</source>
        <translation>
            <numerusform>문과 틈에서 찾은 연결구: %n. 더 추가하려면 윤곽선을 클릭하세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n built-in prefab(s).</source>
        <translation>
            <numerusform>복원한 내장 프리팹: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is used for %n room(s).</source>
        <translation>
            <numerusform>&quot;%1&quot; 프리팹으로 만든 방: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)
Edit…</source>
        <translation>
            <numerusform>방: %n
편집…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) selected</source>
        <translation>
            <numerusform>선택한 방: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n socket(s))</source>
        <translation>
            <numerusform>%1(연결구: %n)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n connection(s) selected</source>
        <translation>
            <numerusform>선택한 연결: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>This level has no recipe. Add a step to generate under your paint and around your locks. A step covers an imported map until you remove it. With cells selected, it changes only those.</source>
        <translation>이 레벨에는 레시피가 없습니다. 단계는 직접 그린 내용 아래와 잠근 곳 주위에 생성합니다. 다른 파일에서 가져온 내용은 단계를 제거할 때까지 가려집니다. 칸을 선택해 두면 그 칸만 바뀝니다.</translation>
    </message>
    <message>
        <source>Each level can then switch this group on or off in the list.</source>
        <translation>레벨마다 목록에서 이 그룹을 따로 켜고 끌 수 있습니다.</translation>
    </message>
    <message>
        <source>The group applies to the levels whose biome property has one of these values.</source>
        <translation>바이옴 속성에 이 값 중 하나가 있는 레벨에 그룹이 적용됩니다.</translation>
    </message>
    <message>
        <source>Biome property</source>
        <translation>바이옴 속성</translation>
    </message>
    <message>
        <source>A property of the levels that switches this layer&apos;s groups on and off</source>
        <translation>이 레이어의 그룹을 켜고 끄는 레벨 속성</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>일치: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) fail</source>
        <translation>
            <numerusform>검사에 실패한 다른 레벨: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>점: %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Group of properties</source>
        <translation>속성 그룹</translation>
    </message>
    <message>
        <source>Add property…</source>
        <translation>속성 추가…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n error(s))</source>
        <translation>
            <numerusform>%1 (오류: %n)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) to the exit</source>
        <translation>
            <numerusform>출구까지 %n걸음</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many routes to find the shortest.</source>
        <translation>경우의 수가 너무 많아 최단 경로를 찾을 수 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>You and another program have both changed %n cell(s), object(s) or value(s). Your changes are kept.</source>
        <translation>
            <numerusform>양쪽에서 같은 부분을 변경하여 내 변경 내용을 유지했습니다. 충돌한 칸, 오브젝트, 값: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON에는 주석을 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>a comma must not come before a closing bracket</source>
        <translation>닫는 괄호 앞에는 쉼표를 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>rules place more tiles in layers with another grid than the limit of %1</source>
        <translation>규칙이 격자가 다른 레이어에 놓는 타일이 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>there are more levels than the limit of %1</source>
        <translation>레벨이 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>with its level files, the project is larger than the limit of %1 MiB</source>
        <translation>레벨 파일을 포함한 프로젝트가 한도인 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>there are more classes and enums than the limit of %1</source>
        <translation>클래스와 열거형이 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>the class has more members than the limit of %1</source>
        <translation>클래스의 멤버가 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>it takes too many steps to compare with the name %1</source>
        <translation>%1 이름과 비교하는 데 너무 많은 단계가 필요합니다</translation>
    </message>
    <message>
        <source>the world has more patterns than the limit of %1</source>
        <translation>월드의 패턴이 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>a graph can name its rooms and connections at most %1 times</source>
        <translation>그래프에서 방과 연결은 최대 %1번까지 언급할 수 있습니다</translation>
    </message>
    <message>
        <source>a room or a connection can have at most %1 attributes</source>
        <translation>방이나 연결 하나의 속성은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>the attributes of all rooms and connections can have at most %1 characters</source>
        <translation>모든 방과 연결의 속성은 합쳐서 최대 %1자입니다</translation>
    </message>
    <message>
        <source>outside strings and comments, Lua takes only ASCII characters and plain spaces</source>
        <translation>문자열과 주석 밖에서 Lua는 ASCII 문자와 일반 공백만 받습니다</translation>
    </message>
    <message>
        <source>Choose a file in your Godot project. Godot needs no add-on, and later exports keep what you add to the scene.</source>
        <translation>Godot 프로젝트 안의 파일을 고르세요. 애드온이 필요 없으며, 다시 내보내도 씬에 추가한 내용은 유지됩니다.</translation>
    </message>
    <message>
        <source>Godot needs the add-on YATI for a Tiled map. The format &quot;Godot scene&quot; needs none.</source>
        <translation>Godot에서 Tiled 맵을 쓰려면 YATI 애드온이 필요합니다. &quot;Godot 씬&quot; 형식은 필요 없습니다.</translation>
    </message>
    <message>
        <source>More tiles, stacked on &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 위에 쌓인 추가 타일</translation>
    </message>
    <message>
        <source>The sky or the back wall</source>
        <translation>하늘 또는 뒷벽</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>지면</translation>
    </message>
    <message>
        <source>Water and grass</source>
        <translation>물과 풀</translation>
    </message>
    <message>
        <source>What stands on the ground</source>
        <translation>지면 위에 있는 것</translation>
    </message>
    <message>
        <source>The shadows of walls</source>
        <translation>벽의 그림자</translation>
    </message>
    <message>
        <source>The picture of the walls</source>
        <translation>벽의 그림</translation>
    </message>
    <message>
        <source>Decoration on top</source>
        <translation>맨 위의 장식</translation>
    </message>
    <message>
        <source>Hidden: the terrain of each cell</source>
        <translation>숨김: 각 칸의 지형</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>검색 결과</translation>
    </message>
    <message>
        <source>&amp;Fix the chosen or first problem</source>
        <translation>선택한 문제 또는 첫 문제 수정(&amp;F)</translation>
    </message>
    <message>
        <source>Jump and goal…</source>
        <translation>점프와 목표…</translation>
    </message>
    <message>
        <source>Movement and goal…</source>
        <translation>이동과 목표…</translation>
    </message>
    <message>
        <source>Hide the first steps</source>
        <translation>시작 안내 숨기기</translation>
    </message>
    <message>
        <source>&amp;First steps</source>
        <translation>시작 안내(&amp;F)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Sunken shrine</source>
        <translation>가라앉은 사당</translation>
    </message>
    <message>
        <source>A dungeon around a hand-made room.</source>
        <translation>직접 만든 방을 둘러싼 던전입니다.</translation>
    </message>
    <message>
        <source>The shrine with the moat was painted by hand, and locked.</source>
        <translation>해자가 있는 사당은 직접 그려서 잠갔습니다.</translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation>망루</translation>
    </message>
    <message>
        <source>A platformer with proven jumps.</source>
        <translation>점프가 검증된 플랫포머입니다.</translation>
    </message>
    <message>
        <source>The tower with the ladder was painted by hand, and locked.</source>
        <translation>사다리가 있는 탑은 직접 그려서 잠갔습니다.</translation>
    </message>
    <message>
        <source>Smugglers&apos; isle</source>
        <translation>밀수꾼의 섬</translation>
    </message>
    <message>
        <source>A world of three linked levels.</source>
        <translation>세 레벨을 링크한 월드입니다.</translation>
    </message>
    <message>
        <source>The pier on the island was painted by hand, and locked.</source>
        <translation>섬의 부두는 직접 그려서 잠갔습니다.</translation>
    </message>
    <message>
        <source>Hedge garden</source>
        <translation>산울타리 정원</translation>
    </message>
    <message>
        <source>A Tiled map with its own tileset.</source>
        <translation>자체 타일셋이 있는 Tiled 맵입니다.</translation>
    </message>
    <message>
        <source>The pond and the path were drawn by hand. The hedges are generated in the map&apos;s own tiles.</source>
        <translation>연못과 길은 직접 그렸습니다. 산울타리는 맵의 자체 타일로 생성했습니다.</translation>
    </message>
    <message>
        <source>Export for Godot, Tiled or another engine. After the first time, Export repeats it with no questions.</source>
        <translation>Godot, Tiled 또는 다른 엔진용으로 내보내세요. 두 번째부터는 묻지 않고 그대로 반복합니다.</translation>
    </message>
    <message>
        <source>The dotted route is proven with the character&apos;s jump. Enter the jump of your game, and the verdict follows.</source>
        <translation>점선 경로는 캐릭터의 점프로 검증한 것입니다. 내 게임의 점프를 입력하면 판정도 바뀝니다.</translation>
    </message>
    <message>
        <source>Set the jump…</source>
        <translation>점프 설정…</translation>
    </message>
    <message>
        <source>The dotted line is the proven route to the exit. Paint a wall across it: Problems says at once what is cut off, and offers a fix.</source>
        <translation>점선은 검증된 출구 경로입니다. 벽을 그려 막아 보세요. 문제 패널이 단절된 곳을 바로 알리고 수정을 제안합니다.</translation>
    </message>
    <message>
        <source>The world view shows all levels. To link two, drag there from the dot of an exit to a dot in the other level.</source>
        <translation>월드 보기에는 모든 레벨이 나옵니다. 두 레벨을 링크하려면 출구의 점에서 다른 레벨의 점으로 드래그하세요.</translation>
    </message>
    <message>
        <source>World view</source>
        <translation>월드 보기</translation>
    </message>
    <message>
        <source>Linked levels are checked as one game, with their keys and doors. You can walk from one into the next.</source>
        <translation>링크한 레벨은 열쇠와 문을 포함해 하나의 게임으로 검사합니다. 한 레벨에서 다음 레벨로 걸어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Paint with the Tiles panel, or with the map&apos;s terrains in the Palette. Save changes only what you edited in the file.</source>
        <translation>타일 패널이나 팔레트에 있는 맵의 지형으로 그리세요. 저장하면 파일에서 편집한 부분만 바뀝니다.</translation>
    </message>
    <message>
        <source>Say which layers or tiles block, and Problems tells whether the map can be played.</source>
        <translation>통행을 막는 레이어나 타일을 지정하면 문제 패널이 맵을 플레이할 수 있는지 알려 줍니다.</translation>
    </message>
    <message>
        <source>To generate a part of the map in its own tiles, select cells and add a step in the Generator panel.</source>
        <translation>맵의 일부를 자체 타일로 생성하려면 칸을 선택하고 생성기 패널에서 단계를 추가하세요.</translation>
    </message>
    <message>
        <source>Show the Generator</source>
        <translation>생성기 표시</translation>
    </message>
    <message>
        <source>Choose something in the Palette, and drag on the level to paint it.</source>
        <translation>팔레트에서 하나를 고르고 레벨 위를 드래그하여 그리세요.</translation>
    </message>
    <message>
        <source>A new seed makes another level. What you have painted stays.</source>
        <translation>새 시드는 다른 레벨을 만듭니다. 직접 그린 내용은 유지됩니다.</translation>
    </message>
    <message>
        <source>Try a new seed</source>
        <translation>새 시드 사용해 보기</translation>
    </message>
    <message>
        <source>To draw the level in your own art, choose a sheet of tiles or a Tiled tileset.</source>
        <translation>내 아트로 레벨을 그리려면 타일 시트나 Tiled 타일셋을 고르세요.</translation>
    </message>
    <message>
        <source>Use my own art…</source>
        <translation>내 아트 사용…</translation>
    </message>
    <message>
        <source>%1 Hand work survives Regenerate and every new seed.</source>
        <translation>%1 직접 편집한 내용은 다시 생성하거나 시드를 바꿔도 유지됩니다.</translation>
    </message>
    <message>
        <source>The verdict is for the whole game. The world view shows its levels and their links.</source>
        <translation>판정은 게임 전체에 대한 것입니다. 월드 보기에서 레벨과 링크를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>샘플 사용해 보기</translation>
    </message>
    <message>
        <source>These levels are not one game yet. Drag from the dot of an exit to a dot in another level, or push two levels together.</source>
        <translation>이 레벨들은 아직 하나의 게임이 아닙니다. 출구의 점에서 다른 레벨의 점으로 드래그하거나 두 레벨을 맞붙이세요.</translation>
    </message>
    <message>
        <source>Double-click beside the level to add another, and then link the two.</source>
        <translation>레벨 옆을 더블 클릭하여 레벨을 추가한 뒤 둘을 링크하세요.</translation>
    </message>
    <message>
        <source>Every tile with these terrains</source>
        <translation>이 지형이 있는 모든 타일</translation>
    </message>
    <message>
        <source>Only the export settings are new. If you do not save them, the next export asks for them again.</source>
        <translation>내보내기 설정만 바뀌었습니다. 저장하지 않으면 다음에 내보낼 때 다시 묻습니다.</translation>
    </message>
    <message>
        <source>it has several levels, and a map&apos;s data file has one</source>
        <translation>레벨이 여러 개인데 맵의 데이터 파일에는 하나만 있어야 합니다</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1(편집됨)</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>취소했습니다. 바뀐 내용은 없습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 파일을 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Placeholders show for missing art. Nothing is lost.</source>
        <translation>없는 아트는 대체 이미지로 표시합니다. 손실된 내용은 없습니다.</translation>
    </message>
    <message>
        <source>Pixels of this colour are not drawn. Right-click the sheet to pick it.</source>
        <translation>이 색상의 픽셀은 그리지 않습니다. 시트를 오른쪽 클릭하여 색상을 추출하세요.</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>투명 색상</translation>
    </message>
    <message>
        <source>Right-click the sheet to pick it.</source>
        <translation>시트를 오른쪽 클릭하여 추출하세요.</translation>
    </message>
    <message>
        <source>The tiles for %1 are blank, so it would be invisible. Choose others.</source>
        <translation>%1의 타일이 비어 있어 보이지 않게 됩니다. 다른 타일을 고르세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) for %1 are blank, so it will have holes.</source>
        <translation>
            <numerusform>%1의 타일 %n개가 비어 있어 구멍이 생깁니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Misleading art</source>
        <translation>오해를 부르는 아트</translation>
    </message>
    <message>
        <source>The number says how often the level needs the tile.</source>
        <translation>숫자는 레벨에 그 타일이 필요한 횟수입니다.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>New ground</source>
        <translation>새 지면</translation>
    </message>
    <message>
        <source>New feature</source>
        <translation>새 지물</translation>
    </message>
    <message>
        <source>New entity type</source>
        <translation>새 엔티티 유형</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>레벨 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a text editor…</source>
        <translation>텍스트 편집기 선택…</translation>
    </message>
    <message>
        <source>No text editor could open %1.</source>
        <translation>%1 파일을 열 수 있는 텍스트 편집기가 없습니다.</translation>
    </message>
    <message>
        <source>If no text editor has opened, choose one, or open %1 yourself.</source>
        <translation>텍스트 편집기가 열리지 않았다면 편집기를 고르거나 %1 파일을 직접 여세요.</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 열기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>A player who comes here without %1 can never reach the exit.</source>
        <translation>%1 없이 여기에 오면 출구에 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1: a preset has no such key</source>
        <translation>%1: 프리셋에 이런 키가 없습니다</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; get no passage, because it would lead around a locked door. To join them anyway, paint an opening at their border.</source>
        <translation>잠긴 문을 우회하게 되므로 &quot;%1&quot;과(와) &quot;%2&quot; 사이에는 통로를 내지 않습니다. 그래도 이으려면 경계에 입구를 칠하세요.</translation>
    </message>
    <message>
        <source>The old place of what you moved is filled</source>
        <translation>옮긴 영역의 원래 자리를 채웁니다</translation>
    </message>
    <message>
        <source>The old place of an area that you moved is filled with the terrain around it. Remove this to get back what was there. Another seed generates that place anew.</source>
        <translation>옮긴 영역의 원래 자리를 주변 지형으로 채웠습니다. 제거하면 이전 내용이 돌아옵니다. 다른 시드에서는 그 자리를 새로 생성합니다.</translation>
    </message>
    <message>
        <source>Move from %1</source>
        <translation>이동 전 자리: %1</translation>
    </message>
    <message numerus="yes">
        <source>Your edits blocked a way, so %n cell(s) at %1,%2 were changed. If you meant to block it, undo, and mark the problem as intended.</source>
        <translation>
            <numerusform>편집으로 길이 막혀 %1,%2의 칸 %n개를 바꿨습니다. 일부러 막았다면 실행 취소한 뒤 그 문제를 의도됨으로 표시하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>No tile layer has any tiles</source>
        <translation>타일 레이어에 타일이 없습니다</translation>
    </message>
</context>
<context>
    <name>mapwright::BspGenerator</name>
    <message>
        <source>Tunnels lead around fixed cells and to their doors</source>
        <translation>터널이 고정된 곳을 돌아가고 그 문으로 이어집니다</translation>
    </message>
    <message>
        <source>No room fits. Try smaller rooms or a larger area.</source>
        <translation>방이 들어가지 않습니다. 방을 줄이거나 범위를 넓혀 보세요.</translation>
    </message>
    <message>
        <source>The whole map is one part</source>
        <translation>맵 전체가 한 구획입니다</translation>
    </message>
    <message>
        <source>Parts too large for one room are divided, which makes %1</source>
        <translation>방 하나에 너무 큰 구획을 나누어 %1개가 됩니다</translation>
    </message>
    <message>
        <source>A corridor joins the halves of each division at depth %1</source>
        <translation>깊이 %1에서 나뉜 양쪽을 복도로 잇습니다</translation>
    </message>
    <message>
        <source>Doors, pillars, pools and the start are put in</source>
        <translation>문, 기둥, 웅덩이, 시작점을 놓습니다</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>공간 분할</translation>
    </message>
    <message>
        <source>Halls and corridors that fill the map, from dividing it again and again.</source>
        <translation>맵을 거듭 나누어 홀과 복도로 채웁니다.</translation>
    </message>
    <message>
        <source>Minimum room size</source>
        <translation>최소 방 크기</translation>
    </message>
    <message>
        <source>The minimum length of a room&apos;s side, in floor cells. Wide corridors raise it to twice their width plus 2.</source>
        <translation>방 한 변의 최소 바닥 칸 수입니다. 복도가 넓으면 복도 너비의 두 배에 2를 더한 값으로 늘어납니다.</translation>
    </message>
    <message>
        <source>Maximum room size</source>
        <translation>최대 방 크기</translation>
    </message>
    <message>
        <source>The maximum length of a room&apos;s side, in floor cells. Larger parts of the map are divided.</source>
        <translation>방 한 변의 최대 바닥 칸 수입니다. 더 큰 구획은 나뉩니다.</translation>
    </message>
    <message>
        <source>Fullness</source>
        <translation>채움 비율</translation>
    </message>
    <message>
        <source>The minimum percentage of its part&apos;s width and height that a room fills. Lower values give longer corridors.</source>
        <translation>방이 구획의 너비와 높이에서 차지하는 최소 비율입니다. 낮을수록 복도가 길어집니다.</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>복도 너비</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>순환로</translation>
    </message>
    <message>
        <source>The percentage of neighbouring rooms that get a corridor although they are joined already.</source>
        <translation>이미 이어진 이웃 방 사이에 복도를 더 내는 비율입니다.</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>문</translation>
    </message>
    <message>
        <source>The chance of a door where a corridor meets a room.</source>
        <translation>복도와 방이 만나는 곳에 문이 생길 확률입니다.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>기둥</translation>
    </message>
    <message>
        <source>The chance that a large room has rows of pillars.</source>
        <translation>큰 방에 기둥이 늘어설 확률입니다.</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>웅덩이</translation>
    </message>
    <message>
        <source>The chance that a large room without pillars has a pool.</source>
        <translation>기둥이 없는 큰 방에 웅덩이가 생길 확률입니다.</translation>
    </message>
    <message>
        <source>Cut corners</source>
        <translation>모서리 통과</translation>
    </message>
    <message>
        <source>The chance that a room without pillars has its corners filled in.</source>
        <translation>기둥이 없는 방의 모서리를 메울 확률입니다.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>The terrain of walls and pillars.</source>
        <translation>벽과 기둥의 지형입니다.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>The terrain of rooms and corridors.</source>
        <translation>방과 복도의 지형입니다.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>The terrain of doors.</source>
        <translation>문의 지형입니다.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>The terrain of pools.</source>
        <translation>웅덩이의 지형입니다.</translation>
    </message>
    <message>
        <source>In cells, and never less than the character&apos;s width. Only corridors one cell wide get doors.</source>
        <translation>칸 단위이며 캐릭터 너비보다 좁아지지 않습니다. 너비가 한 칸인 복도에만 문이 생깁니다.</translation>
    </message>
    <message numerus="yes">
        <source>The parts that have space get %n room(s)</source>
        <translation>
            <numerusform>공간이 되는 구획마다 방을 둡니다: 모두 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loops join %1 of %n other pair(s) of neighbours</source>
        <translation>
            <numerusform>순환로: 나머지 이웃 %n쌍 중 %1쌍을 잇습니다</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::CaveGenerator</name>
    <message>
        <source>The cave has no floor to put the start on. Try fewer walls or a larger level.</source>
        <translation>동굴에 시작점을 놓을 바닥이 없습니다. 벽을 줄이거나 레벨을 키워 보세요.</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>동굴</translation>
    </message>
    <message>
        <source>Winding caverns, smoothed out of random noise.</source>
        <translation>무작위 노이즈를 다듬어 만든 구불구불한 동굴.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>벽 비율</translation>
    </message>
    <message>
        <source>The chance that a cell starts as wall. More gives tighter caves.</source>
        <translation>칸이 벽으로 시작할 확률입니다. 높을수록 동굴이 좁아집니다.</translation>
    </message>
    <message>
        <source>Opening passes</source>
        <translation>굴착 횟수</translation>
    </message>
    <message>
        <source>Passes that smooth the walls and also break up wide halls.</source>
        <translation>벽을 다듬으면서 넓은 공간도 나누는 처리의 횟수입니다.</translation>
    </message>
    <message>
        <source>Smoothing passes</source>
        <translation>다듬기 횟수</translation>
    </message>
    <message>
        <source>Final passes that only smooth the walls.</source>
        <translation>마지막에 벽만 다듬는 처리의 횟수입니다.</translation>
    </message>
    <message>
        <source>Wall stays at</source>
        <translation>벽 유지 기준</translation>
    </message>
    <message>
        <source>A wall stays if at least this many of its 8 neighbours are walls.</source>
        <translation>이웃한 8칸 중 벽이 이 수 이상이면 벽이 유지됩니다.</translation>
    </message>
    <message>
        <source>Wall grows at</source>
        <translation>벽 생성 기준</translation>
    </message>
    <message>
        <source>Floor becomes wall if at least this many of its 8 neighbours are walls.</source>
        <translation>이웃한 8칸 중 벽이 이 수 이상이면 바닥이 벽이 됩니다.</translation>
    </message>
    <message>
        <source>Hall splits at</source>
        <translation>공간 분할 기준</translation>
    </message>
    <message>
        <source>In an opening pass, floor also becomes wall if at most this many cells of its 5×5 block are walls.</source>
        <translation>굴착할 때 주변 5×5칸 중 벽이 이 수 이하인 바닥도 벽이 됩니다.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>The terrain of the walls.</source>
        <translation>벽에 쓸 지형입니다.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>The terrain between the walls.</source>
        <translation>벽 사이에 쓸 지형입니다.</translation>
    </message>
    <message>
        <source>Noise: each cell is wall with a chance of %1%</source>
        <translation>노이즈: 각 칸이 %1% 확률로 벽이 됩니다</translation>
    </message>
    <message>
        <source>Opening pass %1 of %2: walls clump, and wide halls are broken up</source>
        <translation>굴착 %1/%2: 벽이 뭉치고 넓은 공간이 나뉩니다</translation>
    </message>
    <message>
        <source>Smoothing pass %1 of %2: single walls disappear, and small gaps fill in</source>
        <translation>다듬기 %1/%2: 외딴 벽이 사라지고 구석이 메워집니다</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작점</translation>
    </message>
    <message>
        <source>Whether the cave holds a start. One that is entered from another level needs none.</source>
        <translation>동굴에 시작점을 둘지 여부입니다. 다른 레벨에서 들어오는 동굴에는 필요 없습니다.</translation>
    </message>
</context>
<context>
    <name>mapwright::ClimbableGenerator</name>
    <message>
        <source>Platforms and ladders lead to the entities and ledges</source>
        <translation>발판과 사다리가 엔티티와 턱으로 이어집니다</translation>
    </message>
    <message>
        <source>Every pit has a way out</source>
        <translation>모든 구덩이에 나갈 길이 생깁니다</translation>
    </message>
    <message>
        <source>Make climbable</source>
        <translation>오를 길 만들기</translation>
    </message>
    <message>
        <source>Makes any shape a platformer level: puts entities on the ground, and adds platforms and ladders that fit the jump.</source>
        <translation>어떤 모양이든 플랫포머 레벨로 만듭니다. 엔티티를 지면에 놓고 점프에 맞는 발판과 사다리를 추가합니다.</translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation>사다리</translation>
    </message>
    <message>
        <source>The percentage of the level in which climbs are ladders. In the rest they are platforms.</source>
        <translation>레벨에서 사다리로 오르는 구역의 백분율입니다. 나머지에서는 발판으로 오릅니다.</translation>
    </message>
    <message>
        <source>Platform width</source>
        <translation>발판 너비</translation>
    </message>
    <message>
        <source>How many cells wide a platform is. One that nearly meets a wall grows to it.</source>
        <translation>발판의 너비(칸)입니다. 벽에 거의 닿는 발판은 벽까지 늘어납니다.</translation>
    </message>
    <message>
        <source>Shortest ledge</source>
        <translation>최소 턱 길이</translation>
    </message>
    <message>
        <source>Ground of at least this many cells in a row gets a way to it, even if nothing stands there.</source>
        <translation>이 칸 수 이상 이어진 지면에는 아무것도 없어도 가는 길이 생깁니다.</translation>
    </message>
    <message>
        <source>Smallest cavern</source>
        <translation>최소 동굴 크기</translation>
    </message>
    <message>
        <source>A closed space of at least this many cells gets a tunnel to the rest. A smaller one is filled in, unless it holds an entity, paint or a lock.</source>
        <translation>이 칸 수 이상인 닫힌 공간은 터널로 나머지와 이어집니다. 더 작은 공간은 엔티티, 직접 그린 내용, 잠금이 없으면 메워집니다.</translation>
    </message>
    <message>
        <source>Start and exit</source>
        <translation>시작점과 출구</translation>
    </message>
    <message>
        <source>Adds a start and an exit, far apart, if the level lacks them.</source>
        <translation>레벨에 시작점과 출구가 없으면 서로 멀리 떨어뜨려 추가합니다.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>발판</translation>
    </message>
    <message>
        <source>The terrain of platforms.</source>
        <translation>발판의 지형입니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>사다리</translation>
    </message>
    <message>
        <source>The terrain of ladders.</source>
        <translation>사다리의 지형입니다.</translation>
    </message>
    <message>
        <source>it needs a level in side view</source>
        <translation>사이드뷰 레벨이 필요합니다</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; is not a platform in side view</source>
        <translation>&quot;%1&quot; 지형은 사이드뷰에서 발판이 아닙니다</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; is not a ladder in side view</source>
        <translation>&quot;%1&quot; 지형은 사이드뷰에서 사다리가 아닙니다</translation>
    </message>
    <message>
        <source>The caverns are joined</source>
        <translation>동굴이 서로 이어집니다</translation>
    </message>
    <message>
        <source>The entities stand on the ground</source>
        <translation>엔티티가 지면에 놓입니다</translation>
    </message>
    <message>
        <source>There is no free ground for &quot;%1&quot; to stand on.</source>
        <translation>&quot;%1&quot; 엔티티를 놓을 빈 지면이 없습니다.</translation>
    </message>
    <message>
        <source>Remove what floats</source>
        <translation>뜬 것 제거</translation>
    </message>
    <message>
        <source>Removes water that nothing holds, and grass, roads, trees and props with nothing under them.</source>
        <translation>담아 주는 것이 없는 물과, 아래에 아무것도 없는 풀밭, 길, 나무, 소품을 제거합니다.</translation>
    </message>
</context>
<context>
    <name>mapwright::ConnectGenerator</name>
    <message>
        <source>Tunnel %1 of %2</source>
        <translation>터널 %1/%2</translation>
    </message>
    <message>
        <source>No tunnel can reach this region without cutting paint or locks, or leaving the step&apos;s area. Leave a gap around it.</source>
        <translation>직접 그린 내용이나 잠금을 뚫거나 단계의 범위를 벗어나지 않고는 터널이 이 구역에 닿을 수 없습니다. 주위에 틈을 남기세요.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Joins all regions with tunnels and bridges, around paint and locks.</source>
        <translation>직접 그린 내용과 잠금을 피해 모든 구역을 터널과 다리로 잇습니다.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>순환로</translation>
    </message>
    <message>
        <source>The percentage of the tunnels between neighbouring regions that are dug although they are not needed.</source>
        <translation>이웃 구역 사이에 필요하지 않아도 파는 터널의 비율입니다.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>구불거림</translation>
    </message>
    <message>
        <source>How much tunnels curve. At 0 they are straight corridors.</source>
        <translation>터널이 굽는 정도입니다. 0이면 곧은 복도가 됩니다.</translation>
    </message>
    <message>
        <source>Minimum region size</source>
        <translation>최소 구역</translation>
    </message>
    <message>
        <source>Regions of fewer cells are filled in, unless they hold an entity, paint or a lock.</source>
        <translation>이보다 칸이 적은 구역은 엔티티, 직접 그린 내용, 잠금이 없으면 메웁니다.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>터널</translation>
    </message>
    <message>
        <source>The terrain of tunnels. With none, each continues the ground that it starts from.</source>
        <translation>터널의 지형입니다. 지정하지 않으면 출발한 곳의 지면을 이어 씁니다.</translation>
    </message>
    <message>
        <source>The ground beside it</source>
        <translation>옆의 지면</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>A feature that is laid over its own ground, such as water, in place of digging.</source>
        <translation>파는 대신 물 같은 받침 지면 위에 놓는 지물입니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>The terrain that lines tunnels and floor beside empty cells.</source>
        <translation>빈 칸에 닿은 터널과 바닥을 두르는 지형입니다.</translation>
    </message>
    <message>
        <source>the terrain of its tunnels cannot be walked on</source>
        <translation>터널의 지형이 통행 가능하지 않습니다</translation>
    </message>
    <message>
        <source>How many cells wide tunnels and bridges are. They are never narrower than the character.</source>
        <translation>터널과 다리의 너비(칸)입니다. 캐릭터보다 좁아지지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The character fits into %n region(s)</source>
        <translation>
            <numerusform>캐릭터가 들어갈 수 있는 구역: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level has %n walkable region(s)</source>
        <translation>
            <numerusform>통행 가능 구역: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled %n pocket(s) of fewer than %1 cells</source>
        <translation>
            <numerusform>메운 %1칸 미만의 고립 구역: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::EndpointsGenerator</name>
    <message>
        <source>The start and the exit stay in place</source>
        <translation>시작점과 출구를 그대로 둡니다</translation>
    </message>
    <message>
        <source>The start goes to a far end</source>
        <translation>시작점을 먼 끝에 놓습니다</translation>
    </message>
    <message>
        <source>There is no free cell within reach for &quot;%1&quot; to stand on.</source>
        <translation>닿을 수 있는 곳에 &quot;%1&quot; 엔티티를 놓을 빈 칸이 없습니다.</translation>
    </message>
    <message>
        <source>Start and exit</source>
        <translation>시작점과 출구</translation>
    </message>
    <message>
        <source>Puts the start and the exit a long walk apart, and keeps any placed by hand.</source>
        <translation>시작점과 출구를 멀리 떨어뜨려 놓고, 직접 놓은 것은 유지합니다.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>The minimum distance to each end, as a percentage of the longest walk. Lower values give more random places.</source>
        <translation>양 끝은 가장 긴 경로의 이 비율 이상 떨어집니다. 낮을수록 무작위에 가깝습니다.</translation>
    </message>
    <message>
        <source>Keep the start</source>
        <translation>시작점 유지</translation>
    </message>
    <message>
        <source>Leaves the start where an earlier step put it.</source>
        <translation>앞 단계가 놓은 자리에 시작점을 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Any bare ground</source>
        <translation>아무 빈 지면</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작점</translation>
    </message>
    <message>
        <source>The entity type of the start.</source>
        <translation>시작점의 엔티티 유형입니다.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>출구</translation>
    </message>
    <message>
        <source>The entity type of the exit.</source>
        <translation>출구의 엔티티 유형입니다.</translation>
    </message>
    <message>
        <source>The terrain that both stand on if they can. With none, any walkable ground with nothing on it is used.</source>
        <translation>가능하면 둘 다 놓일 지형입니다. 지정하지 않으면 비어 있는 통행 가능 지면 어디든 됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>The exit is %n step(s) from the start</source>
        <translation>
            <numerusform>출구는 시작점에서 %n걸음 거리입니다</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::GraphGenerator</name>
    <message>
        <source>the room &quot;%1&quot; is too small for all that it holds</source>
        <translation>&quot;%1&quot; 방은 내용물을 모두 놓기에 너무 작습니다</translation>
    </message>
    <message>
        <source>The room &quot;%1&quot; is locked, so &quot;%2&quot; cannot be added to it.</source>
        <translation>&quot;%1&quot; 방이 잠금 상태여서 &quot;%2&quot; 항목을 추가할 수 없습니다.</translation>
    </message>
    <message>
        <source>Dungeon from a graph</source>
        <translation>그래프 던전</translation>
    </message>
    <message>
        <source>Rooms, loops, keys and locks, joined exactly as in a graph that you draw or that it invents.</source>
        <translation>직접 그리거나 자동으로 만든 그래프 그대로 방, 순환로, 열쇠, 잠금장치를 잇습니다.</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>The rooms and their connections. Without a graph, each seed invents one.</source>
        <translation>방과 그 연결입니다. 그래프가 없으면 시드마다 자동으로 만듭니다.</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>방 개수</translation>
    </message>
    <message>
        <source>How many rooms an invented graph has.</source>
        <translation>자동 그래프의 방 개수입니다.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>순환로</translation>
    </message>
    <message>
        <source>In an invented graph, the chance of a further connection between neighbouring rooms.</source>
        <translation>자동 그래프에서 이웃한 방 사이에 연결이 더 생길 확률입니다.</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>지름길</translation>
    </message>
    <message>
        <source>The most one-way connections that lead back towards the start of an invented graph.</source>
        <translation>자동 그래프에서 시작점 쪽으로 돌아가는 일방통행 연결의 최대 개수입니다.</translation>
    </message>
    <message>
        <source>Coloured keys</source>
        <translation>색깔 열쇠</translation>
    </message>
    <message>
        <source>How many doors of an invented graph need a key of their own.</source>
        <translation>자동 그래프에서 전용 열쇠가 필요한 문의 수입니다.</translation>
    </message>
    <message>
        <source>Small keys</source>
        <translation>작은 열쇠</translation>
    </message>
    <message>
        <source>How many doors of an invented graph use up a small key.</source>
        <translation>자동 그래프에서 작은 열쇠를 소모하는 문의 수입니다.</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>레버</translation>
    </message>
    <message>
        <source>How many gates of an invented graph are opened by a lever.</source>
        <translation>자동 그래프에서 레버로 여는 게이트의 수입니다.</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>복도</translation>
    </message>
    <message>
        <source>The chance that two rooms are joined by a corridor where a door would do.</source>
        <translation>문으로 충분한 두 방을 복도로 이을 확률입니다.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>The entity in the last room of an invented graph.</source>
        <translation>자동 그래프의 마지막 방에 놓을 엔티티입니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작점</translation>
    </message>
    <message>
        <source>Whether the first room holds the start.</source>
        <translation>첫 방에 시작점을 둘지 여부입니다.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>출구</translation>
    </message>
    <message>
        <source>Whether the last room holds an exit.</source>
        <translation>마지막 방에 출구를 둘지 여부입니다.</translation>
    </message>
    <message>
        <source>First stairs</source>
        <translation>첫 방 계단</translation>
    </message>
    <message>
        <source>If set, the first room gets stairs with this name, for a link to another level.</source>
        <translation>지정하면 다른 레벨과 링크할 수 있도록 첫 방에 이 이름의 계단을 놓습니다.</translation>
    </message>
    <message>
        <source>Last stairs</source>
        <translation>마지막 방 계단</translation>
    </message>
    <message>
        <source>If set, the last room gets stairs with this name.</source>
        <translation>지정하면 마지막 방에 이 이름의 계단을 놓습니다.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>필요</translation>
    </message>
    <message>
        <source>Items from another level that the player needs to get past the first room.</source>
        <translation>첫 방을 지나려면 다른 레벨에서 가져와야 하는 아이템입니다.</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>보상</translation>
    </message>
    <message>
        <source>Items that lie in the last room.</source>
        <translation>마지막 방에 놓이는 아이템입니다.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>The terrain of the walls of rooms and corridors.</source>
        <translation>방과 복도의 벽 지형입니다.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>The terrain of the floors of rooms and corridors.</source>
        <translation>방과 복도의 바닥 지형입니다.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>The terrain of doors. Choose the floor for open arches.</source>
        <translation>문에 쓸 지형입니다. 바닥을 고르면 트인 아치가 됩니다.</translation>
    </message>
    <message>
        <source>the room &quot;%1&quot; is locked, and has too few openings for its connections. Unlock it, or a part of its wall.</source>
        <translation>&quot;%1&quot; 방이 잠금 상태이고 연결에 비해 입구가 모자랍니다. 방이나 벽 일부의 잠금을 해제하세요.</translation>
    </message>
    <message>
        <source>Make the level larger, or give these rooms fewer connections or other prefabs.</source>
        <translation>레벨을 키우거나, 이 방들의 연결을 줄이거나, 다른 프리팹을 쓰세요.</translation>
    </message>
    <message>
        <source>The graph needs about %1×%2 cells.</source>
        <translation>이 그래프에는 약 %1×%2칸이 필요합니다.</translation>
    </message>
    <message>
        <source>Make the level larger, or lock less of it.</source>
        <translation>레벨을 키우거나 잠근 부분을 줄이세요.</translation>
    </message>
    <message>
        <source>no space was found for these rooms and their connections: %1. %2</source>
        <translation>다음 방과 그 연결을 놓을 공간을 찾지 못했습니다: %1. %2</translation>
    </message>
    <message>
        <source>No corridor could be led to this locked area.</source>
        <translation>이 잠근 영역까지 복도를 낼 수 없습니다.</translation>
    </message>
    <message>
        <source>This locked passage joins rooms in a way that the graph does not have. Unlock it, or lock whole rooms.</source>
        <translation>이 잠근 통로는 그래프에 없는 방식으로 방을 잇습니다. 잠금을 해제하거나 방 전체를 잠그세요.</translation>
    </message>
    <message>
        <source>A hall for each room, and a straight corridor for each connection</source>
        <translation>방마다 홀을, 연결마다 곧은 복도를 놓습니다</translation>
    </message>
    <message>
        <source>A small stand-in for each room, and a corridor for each connection</source>
        <translation>방마다 작은 임시 방을, 연결마다 복도를 놓습니다</translation>
    </message>
    <message>
        <source>The rooms take their shapes, and move up to their neighbours</source>
        <translation>방이 제 모양을 갖추고 이웃 방 쪽으로 붙습니다</translation>
    </message>
    <message>
        <source>the graph needs an entity type like &quot;%1&quot;, and the project has none</source>
        <translation>그래프에 &quot;%1&quot; 같은 엔티티 유형이 필요한데 프로젝트에 없습니다</translation>
    </message>
    <message>
        <source>the graph has a one-way connection, and the project lacks a one-way passage for some direction</source>
        <translation>그래프에 일방통행 연결이 있는데 프로젝트에 일부 방향의 일방통행로가 없습니다</translation>
    </message>
    <message>
        <source>The room &quot;%1&quot; is locked, which fixes where its doors can be. Unlock it, or a part of its wall.</source>
        <translation>&quot;%1&quot; 방이 잠겨 있어 문의 위치가 고정됩니다. 방이나 벽 일부의 잠금을 해제하세요.</translation>
    </message>
    <message>
        <source>This locked floor has no opening that a corridor could join. Lock the whole room, or unlock it.</source>
        <translation>이 잠긴 바닥에는 복도를 이을 출입구가 없습니다. 방 전체를 잠그거나 잠금을 해제하세요.</translation>
    </message>
    <message numerus="yes">
        <source>Placed %1 of %n lock(s). Each needs a room before it, and a key type of its own if it is coloured.</source>
        <translation>
            <numerusform>잠금장치 %n개 중 %1개를 놓았습니다. 각각 앞에 방이 있어야 하고, 색이 있으면 전용 열쇠 유형도 필요합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placed %1 of %n room(s): there is no space for more.</source>
        <translation>
            <numerusform>방 %n개 중 %1개를 놓았습니다. 더 놓을 공간이 없습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Long corridors are shortened, and %n room(s) are furnished</source>
        <translation>
            <numerusform>긴 복도를 줄이고 방 %n개를 채웁니다</numerusform>
        </translation>
    </message>
    <message>
        <source>the level has too few free cells. The graph needs about %1×%2 cells.</source>
        <translation>레벨에 빈 칸이 너무 적습니다. 그래프에는 약 %1×%2칸이 필요합니다.</translation>
    </message>
</context>
<context>
    <name>mapwright::HillsGenerator</name>
    <message>
        <source>Pits</source>
        <translation>구덩이</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>징검다리</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>계단 지형</translation>
    </message>
    <message>
        <source>Hurdles</source>
        <translation>장애물</translation>
    </message>
    <message>
        <source>A cliff</source>
        <translation>절벽</translation>
    </message>
    <message>
        <source>An island in the sky</source>
        <translation>하늘섬</translation>
    </message>
    <message>
        <source>Mounds</source>
        <translation>둔덕</translation>
    </message>
    <message>
        <source>A lake</source>
        <translation>호수</translation>
    </message>
    <message>
        <source>A rest</source>
        <translation>쉼터</translation>
    </message>
    <message>
        <source>%1, at a difficulty of %2%</source>
        <translation>%1, 난이도 %2%</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>언덕</translation>
    </message>
    <message>
        <source>A platformer: jumps that get harder from left to right, with secrets and rests.</source>
        <translation>플랫포머: 왼쪽에서 오른쪽으로 갈수록 점프가 어려워지며 비밀과 쉼터가 있습니다.</translation>
    </message>
    <message>
        <source>Difficulty at the start</source>
        <translation>시작 난이도</translation>
    </message>
    <message>
        <source>The share of the jump that the first gaps and ledges take, after the margin.</source>
        <translation>여유분을 뺀 점프력 중 처음의 틈과 턱에 필요한 비율입니다.</translation>
    </message>
    <message>
        <source>Difficulty at the end</source>
        <translation>끝 난이도</translation>
    </message>
    <message>
        <source>The share of the jump that the last gaps and ledges take, after the margin.</source>
        <translation>여유분을 뺀 점프력 중 마지막 틈과 턱에 필요한 비율입니다.</translation>
    </message>
    <message>
        <source>Rest after</source>
        <translation>쉼터 간격</translation>
    </message>
    <message>
        <source>How many groups of challenges come between two stretches of safe ground.</source>
        <translation>안전한 두 구간 사이에 나오는 도전 묶음의 수입니다.</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>비밀</translation>
    </message>
    <message>
        <source>The chance of a treasure off the way, wherever there is a place for one.</source>
        <translation>주 경로 밖의 알맞은 자리마다 보물이 놓일 확률입니다.</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>몬스터</translation>
    </message>
    <message>
        <source>The chance of a monster, wherever there is a place for one.</source>
        <translation>알맞은 자리마다 몬스터가 놓일 확률입니다.</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>기복</translation>
    </message>
    <message>
        <source>How much of the level&apos;s height the land rises and falls through.</source>
        <translation>레벨 높이 중 땅이 오르내리는 범위의 비율입니다.</translation>
    </message>
</context>
<context>
    <name>mapwright::IslandGenerator</name>
    <message>
        <source>The whole map starts as land</source>
        <translation>맵 전체가 육지로 시작합니다</translation>
    </message>
    <message>
        <source>The land starts as an oval with bays</source>
        <translation>육지가 만이 있는 타원으로 시작합니다</translation>
    </message>
    <message>
        <source>There is no castle, because no inland cell is left. Try less erosion or a larger level.</source>
        <translation>내륙 칸이 남지 않아 성이 없습니다. 침식을 줄이거나 레벨을 키워 보세요.</translation>
    </message>
    <message>
        <source>No inland cell is left for a castle</source>
        <translation>성을 지을 내륙 칸이 남지 않았습니다</translation>
    </message>
    <message>
        <source>The castle is built on an inland cell</source>
        <translation>내륙의 한 칸에 성이 세워집니다</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>섬</translation>
    </message>
    <message>
        <source>An eroded coast around forests, hills, towns and a castle.</source>
        <translation>숲, 언덕, 마을, 성을 둘러싼 침식 해안.</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>둥근 모양</translation>
    </message>
    <message>
        <source>Starts from an oval with bays instead of the whole map.</source>
        <translation>맵 전체 대신 만이 있는 타원에서 시작합니다.</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>호수</translation>
    </message>
    <message>
        <source>The percentage of inland cells that become water before erosion.</source>
        <translation>침식 전에 물이 되는 내륙 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>침식</translation>
    </message>
    <message>
        <source>The percentage of coast cells, lake shores included, that each pass turns into water.</source>
        <translation>침식할 때마다 물이 되는 해안 칸(호숫가 포함)의 비율입니다.</translation>
    </message>
    <message>
        <source>Erosion passes</source>
        <translation>침식 횟수</translation>
    </message>
    <message>
        <source>How many times the coast is eroded.</source>
        <translation>해안을 침식하는 횟수입니다.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>나무</translation>
    </message>
    <message>
        <source>The percentage of plain inland cells that get trees.</source>
        <translation>내륙 평지 중 나무가 자라는 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>언덕</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get hills.</source>
        <translation>남은 내륙 평지 중 언덕이 되는 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>산</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get mountains.</source>
        <translation>남은 내륙 평지 중 산이 되는 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>마을</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get a town.</source>
        <translation>남은 내륙 평지 중 마을이 들어서는 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>몬스터</translation>
    </message>
    <message>
        <source>The percentage of the inland cells still plain that get a monster.</source>
        <translation>남은 내륙 평지 중 몬스터가 나타나는 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>군집도</translation>
    </message>
    <message>
        <source>How strongly trees, hills and mountains gather into forests and ranges. Their numbers stay the same.</source>
        <translation>나무, 언덕, 산이 숲과 산맥으로 모이는 정도입니다. 개수는 그대로입니다.</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>군집 크기</translation>
    </message>
    <message>
        <source>About how many cells a forest or a range is across.</source>
        <translation>숲이나 산맥의 대략적인 폭(칸 단위)입니다.</translation>
    </message>
    <message>
        <source>Bay depth</source>
        <translation>만 깊이</translation>
    </message>
    <message>
        <source>How far bays may cut into a rounded island, as a percentage of its radius.</source>
        <translation>만이 둥근 섬을 파고들 수 있는 깊이로, 반지름에 대한 비율입니다.</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>육지</translation>
    </message>
    <message>
        <source>The terrain of plain land.</source>
        <translation>평지에 쓸 지형입니다.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>The terrain of sea and lakes.</source>
        <translation>바다와 호수에 쓸 지형입니다.</translation>
    </message>
    <message>
        <source>Tree terrain</source>
        <translation>나무 지형</translation>
    </message>
    <message>
        <source>The terrain used for trees.</source>
        <translation>나무를 나타내는 지형입니다.</translation>
    </message>
    <message>
        <source>Hill terrain</source>
        <translation>언덕 지형</translation>
    </message>
    <message>
        <source>The terrain used for hills.</source>
        <translation>언덕을 나타내는 지형입니다.</translation>
    </message>
    <message>
        <source>Mountain terrain</source>
        <translation>산 지형</translation>
    </message>
    <message>
        <source>The terrain used for mountains.</source>
        <translation>산을 나타내는 지형입니다.</translation>
    </message>
    <message>
        <source>The castle stays where it is</source>
        <translation>성을 그대로 둡니다</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>성</translation>
    </message>
    <message>
        <source>The entity type of the castle.</source>
        <translation>성의 엔티티 유형입니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>마을</translation>
    </message>
    <message>
        <source>The entity type of the towns.</source>
        <translation>마을의 엔티티 유형입니다.</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>몬스터</translation>
    </message>
    <message>
        <source>The entity type of the monsters.</source>
        <translation>몬스터의 엔티티 유형입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Lakes cover %1 of %n inland cell(s)</source>
        <translation>
            <numerusform>호수: 내륙 %n칸 중 %1칸이 물이 됩니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erosion pass %2 of %3 floods %1 of %n coast cell(s)</source>
        <translation>
            <numerusform>침식 %2/%3: 해안 %n칸 중 %1칸이 물이 됩니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trees grow on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>내륙 평지 %n칸 중 %1칸에 나무가 자랍니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hills rise on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>내륙 평지 %n칸 중 %1칸에 언덕이 솟습니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mountains rise on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>내륙 평지 %n칸 중 %1칸에 산이 솟습니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Towns stand on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>내륙 평지 %n칸 중 %1칸에 마을이 들어섭니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Monsters roam %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>내륙 평지 %n칸 중 %1칸에 몬스터가 나타납니다</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::KeysGenerator</name>
    <message>
        <source>There are no locked doors, because the level has no start on open ground yet.</source>
        <translation>트인 지면에 놓인 시작점이 아직 없어 잠긴 문이 없습니다.</translation>
    </message>
    <message>
        <source>There are no locked doors, because the exit cannot be walked to from the start.</source>
        <translation>시작점에서 출구까지 걸어갈 수 없어 잠긴 문이 없습니다.</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>열쇠와 문</translation>
    </message>
    <message>
        <source>Locks passages that have no way around them, and hides each key before its door.</source>
        <translation>우회로가 없는 통로를 잠그고, 각 열쇠를 그 문 앞쪽에 숨깁니다.</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>잠긴 문</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>The minimum number of steps from the start to a door, and from there to the next door or the key behind it.</source>
        <translation>시작점에서 문까지, 또 그 문에서 다음 문이나 문이 지키는 열쇠까지의 최소 걸음 수입니다.</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>출입구</translation>
    </message>
    <message>
        <source>A terrain that locked doors stand on where they can.</source>
        <translation>잠긴 문을 되도록 놓을 지형입니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1 shuts a passage that has no way around it</source>
        <translation>%1: 우회로가 없는 통로를 막습니다</translation>
    </message>
    <message>
        <source>%1 lies before its door, far from the path to it</source>
        <translation>%1: 문 앞쪽, 문으로 가는 길에서 먼 곳에 놓입니다</translation>
    </message>
    <message>
        <source>No door can be locked</source>
        <translation>잠글 수 있는 문이 없습니다</translation>
    </message>
    <message>
        <source>the legend lacks an entity type for this kind of lock</source>
        <translation>범례에 이 종류의 잠금장치에 쓸 엔티티 유형이 없습니다</translation>
    </message>
    <message>
        <source>How many doors to lock. Your own doors get their keys, and count towards this number if they guard the exit.</source>
        <translation>잠글 문의 수입니다. 직접 놓은 문에도 열쇠가 생기며, 출구를 막는 문이면 이 수에 포함됩니다.</translation>
    </message>
    <message>
        <source>A key for each door</source>
        <translation>문마다 열쇠 하나</translation>
    </message>
    <message>
        <source>Small keys</source>
        <translation>작은 열쇠</translation>
    </message>
    <message>
        <source>Levers and gates</source>
        <translation>레버와 게이트</translation>
    </message>
    <message>
        <source>Barriers that need an item</source>
        <translation>아이템이 필요한 장벽</translation>
    </message>
    <message>
        <source>Kind of lock</source>
        <translation>잠금장치 종류</translation>
    </message>
    <message>
        <source>What shuts the passages, and what opens them.</source>
        <translation>통로를 막는 것과 여는 것입니다.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>The name of the item that barriers need, such as bombs.</source>
        <translation>장벽에 필요한 아이템의 이름입니다(예: bombs).</translation>
    </message>
    <message>
        <source>Barrier terrain</source>
        <translation>장벽 지형</translation>
    </message>
    <message>
        <source>A terrain that needs an item, to lay in place of barriers.</source>
        <translation>장벽 대신 깔, 아이템이 필요한 지형입니다.</translation>
    </message>
    <message>
        <source>Place the item</source>
        <translation>아이템 배치</translation>
    </message>
    <message>
        <source>Puts the barriers&apos; item before the first of them. Switch it off if the item is in another level.</source>
        <translation>장벽에 필요한 아이템을 첫 장벽 앞쪽에 놓습니다. 아이템이 다른 레벨에 있으면 끄세요.</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; must name one item in its property &quot;needs&quot;</source>
        <translation>&quot;%1&quot; 지형의 &quot;needs&quot; 속성에 아이템 하나를 지정해야 합니다</translation>
    </message>
    <message numerus="yes">
        <source>The step asks for %n locked door(s), but there are key colours left for only %1. Lock fewer doors, or choose another kind of lock.</source>
        <translation>
            <numerusform>이 단계는 잠긴 문 %n개를 요청하지만 남은 열쇠 색상은 %1가지뿐입니다. 문을 줄이거나 다른 종류의 잠금장치를 고르세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Locked only %1 of %n door(s). A door needs a passage that is as narrow as the character and has no way around it.</source>
        <translation>
            <numerusform>캐릭터 너비만큼 좁고 우회로가 없는 통로가 부족해 문 %n개 중 %1개만 잠갔습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::LandmarkGenerator</name>
    <message>
        <source>There is no space for &quot;%1&quot; that leaves all ways open.</source>
        <translation>길을 막지 않고 &quot;%1&quot; 항목을 놓을 공간이 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no place</source>
        <translation>%1: 놓을 자리가 없습니다</translation>
    </message>
    <message>
        <source>%1 has its place</source>
        <translation>%1: 자리를 잡았습니다</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>랜드마크</translation>
    </message>
    <message>
        <source>Places named stairs or another entity, in the open or behind a door.</source>
        <translation>이름 있는 계단이나 다른 엔티티를 트인 곳 또는 문 뒤에 놓습니다.</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>엔티티</translation>
    </message>
    <message>
        <source>What to place.</source>
        <translation>배치할 대상입니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>The entity&apos;s name. A link finds it by this name after a reroll.</source>
        <translation>엔티티의 이름입니다. 다시 생성한 뒤 링크가 이 이름으로 엔티티를 찾습니다.</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>먼 곳</translation>
    </message>
    <message>
        <source>Near the way in</source>
        <translation>입구 근처</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Far from the start, stairs, keys and openings, or a few steps from where the player comes in.</source>
        <translation>시작점, 계단, 열쇠, 입구에서 먼 곳 또는 플레이어가 들어오는 곳에서 몇 걸음 떨어진 곳입니다.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>The terrain of a small building around it.</source>
        <translation>주위를 둘러쌀 작은 건물의 지형입니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>What shuts that building.</source>
        <translation>그 건물을 막는 것입니다.</translation>
    </message>
    <message>
        <source>The door needs</source>
        <translation>문에 필요한 것</translation>
    </message>
    <message>
        <source>Items with commas between them, in place of those that the door&apos;s type needs.</source>
        <translation>문 유형에 필요한 아이템 대신 쓸 아이템이며 쉼표로 구분합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets no walls and no door, because a building is laid out from above. In side view, the step &quot;Keys and doors&quot; locks passages.</source>
        <translation>건물은 위에서 본 구조이므로 &quot;%1&quot;에는 벽과 문이 생기지 않습니다. 사이드뷰에서는 &quot;열쇠와 문&quot; 단계가 통로를 잠급니다.</translation>
    </message>
</context>
<context>
    <name>mapwright::MazeGenerator</name>
    <message>
        <source>No corridor fits. Try narrower ones or a larger area.</source>
        <translation>복도가 들어가지 않습니다. 복도를 좁히거나 범위를 넓혀 보세요.</translation>
    </message>
    <message>
        <source>Tunnels lead around fixed cells and to their doors</source>
        <translation>터널이 고정된 곳을 돌아가고 그 문으로 이어집니다</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>미로</translation>
    </message>
    <message>
        <source>Winding corridors, with as many loops and chambers as you like.</source>
        <translation>순환로와 석실을 원하는 만큼 둔 구불구불한 복도입니다.</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>복도 너비</translation>
    </message>
    <message>
        <source>Wall width</source>
        <translation>벽 두께</translation>
    </message>
    <message>
        <source>The cells of wall between two corridors.</source>
        <translation>두 복도 사이의 벽 칸 수입니다.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>순환로</translation>
    </message>
    <message>
        <source>The percentage of dead ends that are opened into loops. With none, one way leads to each place.</source>
        <translation>막다른 길을 뚫어 순환로로 만드는 비율입니다. 0이면 어디든 가는 길이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>분기</translation>
    </message>
    <message>
        <source>The chance that a new corridor starts from an old junction. Low values give long passages, and high values many short ones.</source>
        <translation>예전 교차점에서 뻗어 나갈 확률입니다. 낮으면 통로가 길어지고, 높으면 짧은 통로가 많아집니다.</translation>
    </message>
    <message>
        <source>Straightness</source>
        <translation>직진성</translation>
    </message>
    <message>
        <source>The chance that a corridor goes straight on where it could turn.</source>
        <translation>복도가 꺾을 수 있는 곳에서 직진할 확률입니다.</translation>
    </message>
    <message>
        <source>Chambers</source>
        <translation>석실</translation>
    </message>
    <message>
        <source>How many open rooms lie in the maze.</source>
        <translation>미로에 놓일 트인 방의 수입니다.</translation>
    </message>
    <message>
        <source>Chamber size</source>
        <translation>석실 크기</translation>
    </message>
    <message>
        <source>The maximum width and height of a chamber, counted in corridors.</source>
        <translation>복도 수로 센 석실의 최대 너비나 높이입니다.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>The terrain of the walls.</source>
        <translation>벽에 쓸 지형입니다.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>The terrain of corridors and chambers.</source>
        <translation>복도와 석실의 지형입니다.</translation>
    </message>
    <message>
        <source>The cells of floor across a corridor. It is never narrower than the character.</source>
        <translation>복도 폭의 바닥 칸 수입니다. 캐릭터보다 좁아지지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>All %n junction(s) are reached, each by one way</source>
        <translation>
            <numerusform>교차점 %n개에 모두 각각 한 길로 닿았습니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is space for only %1 of %n chamber(s).</source>
        <translation>
            <numerusform>석실 %n개 중 %1개만 들어갑니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chamber(s) are hollowed out</source>
        <translation>
            <numerusform>석실을 파냅니다: 모두 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The corridors have reached %1 of %n junction(s)</source>
        <translation>
            <numerusform>복도가 교차점 %n개 중 %1개에 닿았습니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loops open %1 of %n dead end(s)</source>
        <translation>
            <numerusform>순환로: 막다른 길 %n개 중 %1개를 뚫습니다</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::MinesGenerator</name>
    <message>
        <source>it needs at least one side-view prefab</source>
        <translation>사이드뷰 프리팹이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>The prefab &quot;%1&quot; is left out, because it is larger than the others, which have %2×%3 cells.</source>
        <translation>&quot;%1&quot; 프리팹은 다른 프리팹(%2×%3칸)보다 커서 제외됩니다.</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>광산</translation>
    </message>
    <message>
        <source>A platformer: a grid of ready-made rooms, with a way from top to bottom.</source>
        <translation>플랫포머: 미리 만든 방을 격자로 놓고 위에서 아래로 길을 냅니다.</translation>
    </message>
    <message>
        <source>Side rooms</source>
        <translation>곁방</translation>
    </message>
    <message>
        <source>The chance that a row goes on with one more room beside the way.</source>
        <translation>한 행이 주 경로 옆으로 방 하나만큼 더 이어질 확률입니다.</translation>
    </message>
    <message>
        <source>Ways back up</source>
        <translation>되오르는 길</translation>
    </message>
    <message>
        <source>The chance that a shaft is given a way back up. The others may only lead down.</source>
        <translation>수직 갱도에 다시 올라가는 길이 생길 확률입니다. 나머지는 내려가기만 가능할 수 있습니다.</translation>
    </message>
    <message>
        <source>The way from top to bottom</source>
        <translation>위에서 아래로 가는 주 경로</translation>
    </message>
    <message>
        <source>On the way: %1</source>
        <translation>주 경로: %1</translation>
    </message>
    <message>
        <source>A side room: %1</source>
        <translation>곁방: %1</translation>
    </message>
    <message>
        <source>There are too few rooms for the minimum count of the prefab &quot;%1&quot;.</source>
        <translation>방이 너무 적어 &quot;%1&quot; 프리팹의 최소 개수를 채울 수 없습니다.</translation>
    </message>
    <message>
        <source>Ladders, platforms and tunnels where the jump is not enough</source>
        <translation>점프로 부족한 곳에 사다리, 발판, 터널을 놓습니다</translation>
    </message>
</context>
<context>
    <name>mapwright::NoiseGenerator</name>
    <message>
        <source>The highest land becomes hills and mountains</source>
        <translation>가장 높은 땅이 언덕과 산이 됩니다</translation>
    </message>
    <message>
        <source>The wettest lowland grows forests, and the driest turns to desert</source>
        <translation>가장 습한 저지대는 숲이, 가장 메마른 곳은 사막이 됩니다</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>대륙</translation>
    </message>
    <message>
        <source>Seas, ranges, forests and rivers, from fields of height and moisture.</source>
        <translation>고도와 습도 분포로 바다, 산맥, 숲, 강을 만듭니다.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>지형 규모</translation>
    </message>
    <message>
        <source>About how many cells lie between one upland and the next valley.</source>
        <translation>고지대와 다음 골짜기 사이의 대략적인 칸 수입니다.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>거칠기</translation>
    </message>
    <message>
        <source>How much fine detail the coasts, ranges and forests have.</source>
        <translation>해안, 산맥, 숲의 세밀한 정도입니다.</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>바다</translation>
    </message>
    <message>
        <source>The percentage of the map that lies under water, not counting rivers.</source>
        <translation>강을 빼고 맵에서 물에 잠기는 비율입니다.</translation>
    </message>
    <message>
        <source>Edge falloff</source>
        <translation>가장자리 침강</translation>
    </message>
    <message>
        <source>How far the ground sinks towards the edges of the map. At 100% the sea goes all around.</source>
        <translation>맵 가장자리로 갈수록 땅이 낮아지는 정도입니다. 100%이면 바다가 사방을 둘러쌉니다.</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>산</translation>
    </message>
    <message>
        <source>The percentage of the land that becomes mountains, from the highest down.</source>
        <translation>육지 중 가장 높아 산이 되는 비율입니다.</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>언덕</translation>
    </message>
    <message>
        <source>The percentage of the land just below the mountains, which becomes hills.</source>
        <translation>육지 중 산 바로 아래에서 언덕이 되는 비율입니다.</translation>
    </message>
    <message>
        <source>Forests</source>
        <translation>숲</translation>
    </message>
    <message>
        <source>The percentage of the lowland that grows trees, starting with the wettest.</source>
        <translation>저지대 중 가장 습해 나무가 자라는 비율입니다.</translation>
    </message>
    <message>
        <source>Deserts</source>
        <translation>사막</translation>
    </message>
    <message>
        <source>The percentage of the lowland that becomes desert, starting with the driest.</source>
        <translation>저지대 중 가장 메말라 맨땅이 되는 비율입니다.</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>강</translation>
    </message>
    <message>
        <source>How many rivers run from high ground to the sea or into another river.</source>
        <translation>높은 곳에서 바다나 다른 강으로 흐르는 강의 수입니다.</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>육지</translation>
    </message>
    <message>
        <source>The terrain of plain land.</source>
        <translation>평지에 쓸 지형입니다.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>The terrain of the sea and the rivers.</source>
        <translation>바다와 강의 지형입니다.</translation>
    </message>
    <message>
        <source>Mountain terrain</source>
        <translation>산 지형</translation>
    </message>
    <message>
        <source>The terrain used for mountains.</source>
        <translation>산을 나타내는 지형입니다.</translation>
    </message>
    <message>
        <source>Hill terrain</source>
        <translation>언덕 지형</translation>
    </message>
    <message>
        <source>The terrain used for hills.</source>
        <translation>언덕을 나타내는 지형입니다.</translation>
    </message>
    <message>
        <source>Forest terrain</source>
        <translation>숲 지형</translation>
    </message>
    <message>
        <source>The terrain used for forests.</source>
        <translation>숲을 나타내는 지형입니다.</translation>
    </message>
    <message>
        <source>Desert terrain</source>
        <translation>사막 지형</translation>
    </message>
    <message>
        <source>The terrain used for deserts.</source>
        <translation>사막을 나타내는 지형입니다.</translation>
    </message>
    <message numerus="yes">
        <source>The sea covers the lowest ground, and leaves %n cell(s) of land</source>
        <translation>
            <numerusform>바다가 가장 낮은 땅을 덮고 육지 %n칸을 남깁니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>River %1 runs downhill for %n cell(s)</source>
        <translation>
            <numerusform>%1번 강이 %n칸을 흘러 내려갑니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The land has space for only %1 of %n river(s).</source>
        <translation>
            <numerusform>육지에 강 %n개 중 %1개만 들어갑니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RepairGenerator</name>
    <message>
        <source>Check and repair</source>
        <translation>검사 및 수정</translation>
    </message>
    <message>
        <source>Checks the level by its movement rules, and makes the fixes of Fix all for every seed. It never changes your edits.</source>
        <translation>이동 규칙에 따라 레벨을 검사하고 시드마다 &quot;모두 수정&quot;과 같은 수정을 합니다. 편집한 내용은 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>The level is checked, and nothing is changed</source>
        <translation>레벨을 검사했으며 바뀐 것은 없습니다</translation>
    </message>
    <message numerus="yes">
        <source>The level is checked and repaired with %n fix(es)</source>
        <translation>
            <numerusform>레벨을 검사하고 수정했습니다. 수정: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RoadsGenerator</name>
    <message>
        <source>There are no roads, because there are not two places to link.</source>
        <translation>이을 장소가 둘이 되지 않아 길이 없습니다.</translation>
    </message>
    <message>
        <source>There is nothing to link</source>
        <translation>이을 것이 없습니다</translation>
    </message>
    <message>
        <source>Road %1 of %2 closes a loop</source>
        <translation>길 %1/%2: 순환로를 완성합니다</translation>
    </message>
    <message>
        <source>Road %1 of %2 is the cheapest that joins something new</source>
        <translation>길 %1/%2: 새 장소를 잇는 가장 싼 길입니다</translation>
    </message>
    <message>
        <source>No road can be built</source>
        <translation>길을 낼 수 없습니다</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>길</translation>
    </message>
    <message>
        <source>Links the castle and the towns by the cheapest roads and bridges.</source>
        <translation>가장 싼 길과 다리로 성과 마을을 잇습니다.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>순환로</translation>
    </message>
    <message>
        <source>The percentage of neighbouring places that get a road although they are linked already, nearest first.</source>
        <translation>이미 이어진 이웃 장소 사이에 가까운 순으로 길을 더 내는 비율입니다.</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>구불거림</translation>
    </message>
    <message>
        <source>How much roads curve. At 0 they take the straightest path.</source>
        <translation>땅이 고르지 않은 정도입니다. 0이면 길이 가장 곧게 납니다.</translation>
    </message>
    <message>
        <source>Maximum bridge length</source>
        <translation>최대 다리 길이</translation>
    </message>
    <message>
        <source>The maximum length of a bridge, in cells. Bridges are straight.</source>
        <translation>다리 하나가 건너는 물의 최대 칸 수입니다. 다리는 직선입니다.</translation>
    </message>
    <message>
        <source>Link start and exit</source>
        <translation>시작점·출구 연결</translation>
    </message>
    <message>
        <source>Leads roads to the start and the exit too.</source>
        <translation>시작점과 출구에도 길을 냅니다.</translation>
    </message>
    <message>
        <source>Cost of plain ground</source>
        <translation>평지 비용</translation>
    </message>
    <message>
        <source>What a cell of road costs on bare ground. One that is there already costs 1.</source>
        <translation>빈 지면에 길 한 칸을 내는 비용입니다. 이미 있는 길은 1입니다.</translation>
    </message>
    <message>
        <source>Cost of rough ground</source>
        <translation>험지 비용</translation>
    </message>
    <message>
        <source>What a cell of road costs through trees, hills or any other feature.</source>
        <translation>나무, 언덕 등의 지물을 지나 길 한 칸을 내는 비용입니다.</translation>
    </message>
    <message>
        <source>Cost of a bridge</source>
        <translation>다리 비용</translation>
    </message>
    <message>
        <source>What a cell of bridge costs.</source>
        <translation>다리 한 칸의 비용입니다.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>성</translation>
    </message>
    <message>
        <source>One type of entity to link.</source>
        <translation>이을 엔티티 유형입니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>마을</translation>
    </message>
    <message>
        <source>Another type of entity to link.</source>
        <translation>이을 또 다른 엔티티 유형입니다.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>길</translation>
    </message>
    <message>
        <source>The terrain of the roads.</source>
        <translation>길의 지형입니다.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>다리</translation>
    </message>
    <message>
        <source>The terrain of the bridges.</source>
        <translation>다리의 지형입니다.</translation>
    </message>
    <message>
        <source>No bridges</source>
        <translation>다리 없음</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>물</translation>
    </message>
    <message>
        <source>The terrain that bridges may span.</source>
        <translation>다리가 건널 수 있는 지형입니다.</translation>
    </message>
    <message>
        <source>There are no roads in side view. The step &quot;Make climbable&quot; joins places with platforms and ladders.</source>
        <translation>사이드뷰에는 길이 없습니다. &quot;오를 길 만들기&quot; 단계가 발판과 사다리로 장소를 잇습니다.</translation>
    </message>
    <message>
        <source>There are no roads in side view</source>
        <translation>사이드뷰에는 길이 없습니다</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 places lie off the main roads, beyond blocking terrain or water too wide to bridge.</source>
        <translation>
            <numerusform>장소 %1곳 중 %n곳은 막힌 지형이나 다리를 놓기에 너무 넓은 물 때문에 큰길과 이어지지 않습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RoomsGenerator</name>
    <message>
        <source>the project has no main room that may be used</source>
        <translation>프로젝트에 사용할 수 있는 메인 방이 없습니다</translation>
    </message>
    <message>
        <source>the main room &quot;%5&quot; takes %1×%2 cells, and there is no free place for it within %3×%4</source>
        <translation>메인 방 &quot;%5&quot;의 크기는 %1×%2칸인데 %3×%4 안에 놓을 자리가 없습니다</translation>
    </message>
    <message>
        <source>there is no space</source>
        <translation>공간이 없습니다</translation>
    </message>
    <message>
        <source>no room with a matching socket may be used any more</source>
        <translation>연결구가 맞는 방을 더 이상 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>no room has a matching socket of width %1 with no tag</source>
        <translation>너비가 %1이고 태그가 없는 연결구가 맞는 방이 없습니다</translation>
    </message>
    <message>
        <source>no room has a matching socket of width %1 with the tag &quot;%2&quot;</source>
        <translation>너비가 %1이고 태그가 &quot;%2&quot;인 연결구가 맞는 방이 없습니다</translation>
    </message>
    <message>
        <source>Kept %3: room %1 of %2</source>
        <translation>%3 배치: 방 %1/%2</translation>
    </message>
    <message>
        <source>Gave up a socket: %1</source>
        <translation>연결구 포기: %1</translation>
    </message>
    <message>
        <source>Discarded %1 and gave up the socket: %2</source>
        <translation>%1 폐기 후 연결구 포기: %2</translation>
    </message>
    <message>
        <source>Discarded %1: %2</source>
        <translation>%1 폐기: %2</translation>
    </message>
    <message>
        <source>every socket is in use</source>
        <translation>모든 연결구가 사용 중입니다</translation>
    </message>
    <message>
        <source>The prefab &quot;%3&quot; has a minimum count of %1, but the dungeon had space for %2.</source>
        <translation>&quot;%3&quot; 프리팹의 최소 개수는 %1개이지만 던전에는 %2개만 놓을 수 있었습니다.</translation>
    </message>
    <message>
        <source>The main room, %1, with its sockets open</source>
        <translation>연결구가 열려 있는 메인 방(%1)</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>던전</translation>
    </message>
    <message>
        <source>Ready-made rooms and corridors, joined at their doors.</source>
        <translation>미리 만든 방과 복도를 문으로 이은 던전.</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>방 개수</translation>
    </message>
    <message>
        <source>How many rooms to place. The main room counts, and corridors do not.</source>
        <translation>배치할 방의 수입니다. 메인 방은 포함하고 복도는 제외합니다.</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>복도</translation>
    </message>
    <message>
        <source>The chance that an attempt puts a corridor before the next room.</source>
        <translation>시도할 때마다 다음 방 앞에 복도를 놓을 확률입니다.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>순환로</translation>
    </message>
    <message>
        <source>The chance that two unused sockets that face each other open into a doorway.</source>
        <translation>마주 보는 빈 연결구 두 개가 통로로 뚫릴 확률입니다.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도 횟수</translation>
    </message>
    <message>
        <source>How many times a socket is tried before it is given up.</source>
        <translation>연결구를 포기하기 전까지 시도하는 횟수입니다.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>The terrain of the prefabs&apos; walls and of unused sockets.</source>
        <translation>프리팹의 벽과 빈 연결구에 쓸 지형입니다.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>The terrain of the prefabs&apos; floors and of doorways.</source>
        <translation>프리팹의 바닥과 통로에 쓸 지형입니다.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>The terrain of doors. Choose the floor for open arches.</source>
        <translation>문에 쓸 지형입니다. 바닥을 고르면 트인 아치가 됩니다.</translation>
    </message>
    <message>
        <source>no other room may be as deep as the farthest room</source>
        <translation>다른 방은 가장 먼 방만큼 깊을 수 없습니다</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; must lie %2, but &quot;%3&quot; must lie %4</source>
        <translation>&quot;%1&quot; 프리팹은 %2에 있어야 하지만 &quot;%3&quot; 프리팹은 %4에 있어야 합니다</translation>
    </message>
    <message>
        <source>next to the start</source>
        <translation>시작점 옆</translation>
    </message>
    <message>
        <source>at a depth of %1</source>
        <translation>깊이 %1 위치</translation>
    </message>
    <message>
        <source>at a depth of %1 to %2</source>
        <translation>깊이 %1~%2 위치</translation>
    </message>
    <message>
        <source>at a depth of %1 or more</source>
        <translation>깊이 %1 이상인 위치</translation>
    </message>
    <message>
        <source>farthest from the start</source>
        <translation>시작점에서 가장 먼 곳</translation>
    </message>
    <message>
        <source>farthest from the start and %1</source>
        <translation>시작점에서 가장 먼 곳이면서 %1</translation>
    </message>
    <message>
        <source>no other prefab has a socket that matches one of its own</source>
        <translation>그 연결구와 맞는 연결구를 가진 다른 프리팹이 없습니다</translation>
    </message>
    <message>
        <source>none of %1 layouts within %2×%3 cells had a free socket there with space for it</source>
        <translation>%2×%3칸 안에서 시도한 구조 %1개 중 그곳에 놓을 공간이 있는 빈 연결구를 가진 것이 없습니다</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; must lie %2, but %3</source>
        <translation>&quot;%1&quot; 프리팹은 %2에 있어야 하지만 %3</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of %n room(s) could be placed: %2.</source>
        <translation>
            <numerusform>방 %n개 중 %1개만 배치했습니다: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corridor(s) lead to the doors of locked areas</source>
        <translation>
            <numerusform>잠근 영역의 문으로 가는 복도: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Unused sockets are sealed, which leaves %1 and %2</source>
        <translation>빈 연결구를 막았습니다. %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>방 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loop(s)</source>
        <translation>
            <numerusform>순환로 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the prefab &quot;%2&quot; must lie %3, which takes at least %n room(s), and the step places %1</source>
        <translation>
            <numerusform>&quot;%2&quot; 프리팹은 %3에 있어야 하므로 방이 %n개 이상 필요한데 이 단계는 %1개를 놓습니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the main room and the prefabs with placement rules are %n room(s), and the step places %1</source>
        <translation>
            <numerusform>메인 방과 배치 규칙이 있는 프리팹은 방 %n개인데 이 단계는 %1개를 놓습니다</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::ScatterGenerator</name>
    <message>
        <source>Scatter</source>
        <translation>흩뿌리기</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>엔티티</translation>
    </message>
    <message>
        <source>What to place, unless a terrain is chosen.</source>
        <translation>지형을 고르지 않았을 때 배치할 대상입니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>A terrain to place instead of the entity, such as trees or water.</source>
        <translation>나무나 물처럼 엔티티 대신 배치할 지형입니다.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>밀도</translation>
    </message>
    <message>
        <source>The percentage of suitable cells that get one, as far as the spacing allows.</source>
        <translation>간격이 허용하는 한도에서, 알맞은 칸 중 배치되는 비율입니다.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>How many to place. With 0 the density decides.</source>
        <translation>배치할 개수입니다. 0이면 밀도로 정합니다.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>The minimum distance between two of them, in a straight line.</source>
        <translation>둘 사이의 최소 직선 거리입니다.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>어디든</translation>
    </message>
    <message>
        <source>In dead ends</source>
        <translation>막다른 길</translation>
    </message>
    <message>
        <source>In corners</source>
        <translation>구석</translation>
    </message>
    <message>
        <source>Along walls</source>
        <translation>벽가</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>트인 곳</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Only on</source>
        <translation>지형 제한</translation>
    </message>
    <message>
        <source>Places them only on this terrain. It must be walkable.</source>
        <translation>이 지형에만 배치합니다. 통행 가능한 지형이어야 합니다.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>최소 거리</translation>
    </message>
    <message>
        <source>The minimum number of steps from the start. It keeps monsters away from the player.</source>
        <translation>시작점부터의 최소 걸음 수로, 몬스터를 시작점에서 떼어 놓습니다.</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>최대 거리</translation>
    </message>
    <message>
        <source>The maximum number of steps from the start. With 0 there is no limit.</source>
        <translation>시작점부터의 최대 걸음 수입니다. 0이면 제한이 없습니다.</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>조각 크기</translation>
    </message>
    <message>
        <source>The maximum number of terrain cells that grow around each spot.</source>
        <translation>각 자리 주위로 퍼지는 지형의 최대 칸 수입니다.</translation>
    </message>
    <message>
        <source>Solid entities</source>
        <translation>길 막는 엔티티</translation>
    </message>
    <message>
        <source>Places entities only where the player can walk around them. Switch it off to have them in corridors.</source>
        <translation>플레이어가 돌아갈 수 있는 곳에만 엔티티를 배치합니다. 복도에도 놓으려면 끄세요.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>최소 개수</translation>
    </message>
    <message>
        <source>How many there must be. If too few cells are suitable, the rest go to other places and terrains.</source>
        <translation>반드시 있어야 하는 개수입니다. 알맞은 칸이 부족하면 나머지는 다른 자리와 지형에 놓습니다.</translation>
    </message>
    <message>
        <source>The level has no start yet, so the distances from it are ignored.</source>
        <translation>레벨에 아직 시작점이 없어 시작점부터의 거리를 무시합니다.</translation>
    </message>
    <message>
        <source>Nothing is scattered, because neither an entity nor a terrain is chosen.</source>
        <translation>엔티티도 지형도 고르지 않아 흩뿌린 것이 없습니다.</translation>
    </message>
    <message>
        <source>There is nothing to scatter</source>
        <translation>흩뿌릴 것이 없습니다</translation>
    </message>
    <message>
        <source>%3: there is space for only %1 of %2. Try less spacing or fewer conditions.</source>
        <translation>%3: %2개 중 %1개만 놓을 자리가 있습니다. 간격이나 조건을 줄여 보세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be NAME=VALUE, NAME=A|B, NAME=1..9 or NAME=1-&gt;9</source>
        <translation>&quot;%1&quot; 항목은 NAME=VALUE, NAME=A|B, NAME=1..9 또는 NAME=1-&gt;9 형식이어야 합니다</translation>
    </message>
    <message>
        <source>Places monsters, treasure, props or patches of terrain, and never blocks a way.</source>
        <translation>길을 막지 않으면서 몬스터, 보물, 소품, 지형 조각을 배치합니다.</translation>
    </message>
    <message>
        <source>On wall faces</source>
        <translation>벽면</translation>
    </message>
    <message>
        <source>Where to place them. Water and pillars do not count as walls. Only props go on walls.</source>
        <translation>배치할 위치입니다. 물과 기둥은 벽으로 치지 않습니다. 벽에는 소품만 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>The terrain that must be around each one, which goes on the middle cell. A question mark matches anything.</source>
        <translation>각 대상 주위에 있어야 하는 지형이며, 대상은 가운데 칸에 놓입니다. 물음표는 무엇과도 일치합니다.</translation>
    </message>
    <message>
        <source>Turn the pattern</source>
        <translation>패턴 회전</translation>
    </message>
    <message>
        <source>Also matches the pattern turned and mirrored.</source>
        <translation>회전하거나 대칭시킨 패턴도 찾습니다.</translation>
    </message>
    <message>
        <source>Only in rooms</source>
        <translation>방 제한</translation>
    </message>
    <message>
        <source>Tags or names of rooms, with commas between them. A star means any room.</source>
        <translation>쉼표로 구분한 방의 태그나 이름입니다. 별표는 모든 방을 뜻합니다.</translation>
    </message>
    <message>
        <source>Not in rooms</source>
        <translation>제외할 방</translation>
    </message>
    <message>
        <source>Tags or names of rooms to stay out of, with commas between them. A star means any room.</source>
        <translation>피할 방의 태그나 이름을 쉼표로 구분합니다. 별표는 모든 방을 뜻합니다.</translation>
    </message>
    <message>
        <source>Values for each entity, with commas between them. gold=5..20 is a random number, loot=gem|key a random choice, and level=1-&gt;9 rises with the distance from the start.</source>
        <translation>각 엔티티의 값을 쉼표로 구분합니다. gold=5..20 형식은 무작위 수, loot=gem|key 형식은 무작위 선택이며, level=1-&gt;9 형식은 시작점에서 멀수록 커집니다.</translation>
    </message>
    <message>
        <source>Nothing is scattered, because only props can be placed on walls. Make the entity type a prop in the legend.</source>
        <translation>벽에는 소품만 놓을 수 있어 흩뿌린 것이 없습니다. 범례에서 이 엔티티 유형을 소품으로 지정하세요.</translation>
    </message>
    <message>
        <source>No room has the tag or name %1, so nothing is scattered.</source>
        <translation>태그나 이름이 %1인 방이 없어 흩뿌린 것이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a property that is a number, and a number at each end</source>
        <translation>&quot;%1&quot; 항목은 숫자 속성이어야 하고 양 끝이 숫자여야 합니다</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; cannot have the value &quot;%2&quot;</source>
        <translation>&quot;%1&quot; 속성에는 &quot;%2&quot; 값을 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Step &quot;Scatter: %1&quot;: %2</source>
        <translation>&quot;흩뿌리기: %1&quot; 단계: %2</translation>
    </message>
    <message numerus="yes">
        <source>%2: %1 placed, among %n suitable cell(s)</source>
        <translation>
            <numerusform>%2: 알맞은 %n칸 중 %1개 배치</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::WfcGenerator</name>
    <message>
        <source>The example holds no block of %1×%1 cells. Use a larger example or smaller patterns.</source>
        <translation>예제에 %1×%1칸 블록이 없습니다. 더 큰 예제나 더 작은 패턴을 쓰세요.</translation>
    </message>
    <message>
        <source>The example has more than %1 different patterns. Use a simpler example, smaller patterns or less symmetry.</source>
        <translation>예제의 패턴이 %1가지를 넘습니다. 예제를 단순하게 하거나 패턴 크기 또는 대칭을 줄이세요.</translation>
    </message>
    <message>
        <source>No pattern of the example fits here. Try a richer example, smaller patterns, or without strict locks.</source>
        <translation>여기에 맞는 예제 패턴이 없습니다. 더 다양한 예제나 더 작은 패턴을 쓰거나 엄격한 잠금을 꺼 보세요.</translation>
    </message>
    <message>
        <source>No pattern of the example fits here. Try a richer example, smaller patterns, or wrapping.</source>
        <translation>여기에 맞는 예제 패턴이 없습니다. 더 다양한 예제나 더 작은 패턴을 쓰거나 예제 순환을 켜 보세요.</translation>
    </message>
    <message>
        <source>No pattern of the example fits the border here, so the level has a seam.</source>
        <translation>이곳의 테두리에 맞는 예제 패턴이 없어 레벨에 이음매가 생깁니다.</translation>
    </message>
    <message>
        <source>Every place has its pattern</source>
        <translation>모든 자리의 패턴이 정해졌습니다</translation>
    </message>
    <message>
        <source>From an example</source>
        <translation>예제로 생성</translation>
    </message>
    <message>
        <source>Makes a level that looks like your example, by wave function collapse.</source>
        <translation>파동 함수 붕괴로 그린 것과 닮은 것을 더 만듭니다.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>The map to learn from. The level is made of its terrains, and of its entities except those with a role.</source>
        <translation>학습할 맵입니다. 이 맵의 지형과, 역할이 없는 엔티티로 레벨을 만듭니다.</translation>
    </message>
    <message>
        <source>Pattern size</source>
        <translation>패턴 크기</translation>
    </message>
    <message>
        <source>The size of the blocks that are copied from the example. Larger blocks keep larger shapes, and vary less.</source>
        <translation>레벨에서 한 변이 이 칸 수인 블록은 모두 예제에 있는 것입니다. 클수록 큰 모양이 유지되고 변화는 줄어듭니다.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>대칭</translation>
    </message>
    <message>
        <source>How many turns and mirror images of the example count: 1 for none, 2 for left and right, 8 for all.</source>
        <translation>예제의 회전과 반전을 몇 가지 쓸지 정합니다. 1은 없음, 2는 좌우, 8은 전부입니다.</translation>
    </message>
    <message>
        <source>Example wraps</source>
        <translation>예제 순환</translation>
    </message>
    <message>
        <source>Treats the example as a tile whose opposite edges meet, which gives more patterns.</source>
        <translation>예제를 맞은편 변끼리 이어지는 타일로 보아 패턴을 늘립니다.</translation>
    </message>
    <message>
        <source>Keep the border</source>
        <translation>테두리 유지</translation>
    </message>
    <message>
        <source>If one terrain runs all around the example, it runs all around the level too.</source>
        <translation>한 지형이 예제를 둘러싸고 있으면 레벨도 그 지형으로 둘러쌉니다.</translation>
    </message>
    <message>
        <source>Strict locks</source>
        <translation>엄격한 잠금</translation>
    </message>
    <message>
        <source>Fails where no pattern fits a locked cell or the border, instead of leaving a seam and a warning.</source>
        <translation>잠긴 칸이나 테두리에 맞는 패턴이 없으면 이음매와 경고를 남기는 대신 실패합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Choice %1, where fewest of the %n pattern(s) still fit</source>
        <translation>
            <numerusform>선택 %1: 패턴 %n가지 중 맞는 것이 가장 적은 자리</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No pattern of the example fits %n locked cell(s), the first of them here, so the level has a seam.</source>
        <translation>
            <numerusform>이곳의 잠긴 칸에 맞는 예제 패턴이 없어 레벨에 이음매가 생깁니다. 이런 칸: %n.</numerusform>
        </translation>
    </message>
</context>
</TS>
