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
        <source>%1 needs a key that cannot be reached.</source>
        <translation>%1에 필요한 열쇠에 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>A single cell is cut off from the start.</source>
        <translation>한 칸이 시작점과 단절되어 있습니다.</translation>
    </message>
    <message>
        <source>A single cell is cut off from the largest area.</source>
        <translation>한 칸이 가장 큰 영역과 단절되어 있습니다.</translation>
    </message>
    <message>
        <source>An area of %1 cells is cut off from the start.</source>
        <translation>%1칸짜리 영역이 시작점과 단절되어 있습니다.</translation>
    </message>
    <message>
        <source>An area of %1 cells is cut off from the largest one.</source>
        <translation>%1칸짜리 영역이 가장 큰 영역과 단절되어 있습니다.</translation>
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
        <source>The type &quot;%1&quot; is empty or taken.</source>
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
        <source>the layer &quot;%1&quot; shows this image, so it is not replaced</source>
        <translation>&quot;%1&quot; 레이어가 이 이미지를 표시하고 있어 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; shows %2, which cannot be read: %3</source>
        <translation>&quot;%1&quot; 레이어가 표시하는 %2 파일을 읽을 수 없습니다: %3</translation>
    </message>
    <message>
        <source>the name must end in .mapwright, .tmx, .tmj, .json, .txt or .png</source>
        <translation>이름은 .mapwright, .tmx, .tmj, .json, .txt 또는 .png로 끝나야 합니다</translation>
    </message>
    <message>
        <source>only .mapwright projects and .txt maps can be opened</source>
        <translation>.mapwright 프로젝트와 .txt 맵만 열 수 있습니다</translation>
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
        <source>the socket is not on the outline, facing outward</source>
        <translation>연결구는 외곽선 위에서 바깥쪽을 향해야 합니다</translation>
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
        <source>it was built for the interface %1, and this program has %2</source>
        <translation>%1 인터페이스용으로 빌드되었지만 이 프로그램의 인터페이스는 %2입니다</translation>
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
        <source>the picture would be %1×%2 pixels, and the limit is %3 a side and %4 million in all; use a smaller scale</source>
        <translation>이미지가 %1×%2픽셀이 되는데, 제한은 한 변 %3픽셀, 전체 %4메가픽셀입니다. 배율을 낮추세요</translation>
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
        <source>Export settings</source>
        <translation>내보내기 설정</translation>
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
        <source>Projects and text maps</source>
        <translation>프로젝트 및 텍스트 맵</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Save over it?</source>
        <translation>디스크의 %1 파일이 변경되었습니다. 덮어쓸까요?</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Mapwright projects</source>
        <translation>Mapwright 프로젝트</translation>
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
        <source>The project was saved, but its backup was not. %1</source>
        <translation>프로젝트는 저장했지만 백업은 하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Mapwright was cut off with unsaved work in %1, from %2.</source>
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
        <source>The tileset image is written beside a map. The Export command repeats these settings.</source>
        <translation>타일셋 이미지는 맵 파일 옆에 저장됩니다. 내보내기 명령은 이 설정을 다시 사용합니다.</translation>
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
        <source>Give one visible character that nothing else uses.</source>
        <translation>다른 곳에서 쓰지 않는, 눈에 보이는 문자 하나를 입력하세요.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>문자</translation>
    </message>
    <message>
        <source>Stands for it in text maps</source>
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
        <source>The ground that it brings along where the cell&apos;s own does not suit it</source>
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
        <source>What the checks take it for</source>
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
        <source>Key colour</source>
        <translation>열쇠 색상</translation>
    </message>
    <message>
        <source>A key opens every door of its colour</source>
        <translation>열쇠는 같은 색의 문을 모두 엽니다</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Default fields</source>
        <translation>기본 필드</translation>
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
        <source>As the system</source>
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
        <source>The level with your edits. Play to watch it form.</source>
        <translation>편집이 반영된 레벨입니다. 재생하면 생성 과정을 보여 줍니다.</translation>
    </message>
    <message>
        <source>An editor for tile levels that are part generated, part painted.</source>
        <translation>자동 생성과 손 그리기를 함께 쓰는 타일 레벨 편집기입니다.</translation>
    </message>
    <message>
        <source>Projects or text maps to open, each in a window of its own.</source>
        <translation>열 프로젝트 또는 텍스트 맵. 각각 별도의 창에서 열립니다.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>This level is drawn by hand. Choose a generator to lay a level under your paint.</source>
        <translation>직접 그린 레벨입니다. 생성기를 고르면 그린 내용 아래에 레벨이 생성됩니다.</translation>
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
        <source>Objects selected: %1. A change applies to them all.</source>
        <translation>오브젝트 %1개를 선택했습니다. 변경 내용은 모두에 적용됩니다.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>칸 단위</translation>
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
        <source>The share of cells that get any paint</source>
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
        <translation>한 칸</translation>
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
        <source>More that are not listed: %1</source>
        <translation>그 외 %1개</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>오류: %1</translation>
    </message>
    <message>
        <source>Not playable yet. Click a problem to go there.</source>
        <translation>아직 플레이할 수 없습니다. 문제를 클릭하면 그 위치로 이동합니다.</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>경로 없음</translation>
    </message>
    <message>
        <source>Nothing is cut off. Place a start and an exit from the palette to see the route.</source>
        <translation>단절된 곳이 없습니다. 팔레트에서 시작점과 출구를 놓으면 경로가 표시됩니다.</translation>
    </message>
    <message>
        <source>Playable</source>
        <translation>플레이 가능</translation>
    </message>
    <message>
        <source>Playable. Steps from the start to the exit: %1</source>
        <translation>플레이 가능. 시작점에서 출구까지 %1걸음</translation>
    </message>
    <message>
        <source>Click here, then click an object on the canvas.</source>
        <translation>여기를 클릭한 뒤 캔버스의 오브젝트를 클릭하세요.</translation>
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
        <source>or drop a project or a text map on this window</source>
        <translation>또는 프로젝트나 텍스트 맵을 이 창에 끌어다 놓으세요</translation>
    </message>
    <message>
        <source>Shift-click: all like cells</source>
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
        <source>Click: put down</source>
        <translation>클릭: 놓기</translation>
    </message>
    <message>
        <source>Shift-click: put down and keep</source>
        <translation>Shift+클릭: 놓고 계속</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc: 취소</translation>
    </message>
    <message>
        <source>Click the object to refer to</source>
        <translation>참조할 오브젝트를 클릭하세요</translation>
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
        <source>Ctrl-drag: switch snapping</source>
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
        <source>Ctrl: switch snapping</source>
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
        <source>Hall breaks at</source>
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
        <source>Smoothing pass %1 of %2: stray walls go, and nooks fill in</source>
        <translation>다듬기 %1/%2: 외딴 벽이 사라지고 구석이 메워집니다</translation>
    </message>
</context>
<context>
    <name>mapwright::IslandGenerator</name>
    <message>
        <source>Lakes: %1 of %2 inland cells become water</source>
        <translation>호수: 내륙 %2칸 중 %1칸이 물이 됩니다</translation>
    </message>
    <message>
        <source>Erosion pass %3 of %4: %1 of %2 coast cells become water</source>
        <translation>침식 %3/%4: 해안 %2칸 중 %1칸이 물이 됩니다</translation>
    </message>
    <message>
        <source>Trees grow on %1 of %2 plain inland cells</source>
        <translation>내륙 평지 %2칸 중 %1칸에 나무가 자랍니다</translation>
    </message>
    <message>
        <source>Hills rise on %1 of %2 plain inland cells</source>
        <translation>내륙 평지 %2칸 중 %1칸에 언덕이 솟습니다</translation>
    </message>
    <message>
        <source>Mountains rise on %1 of %2 plain inland cells</source>
        <translation>내륙 평지 %2칸 중 %1칸에 산이 솟습니다</translation>
    </message>
    <message>
        <source>Towns stand on %1 of %2 plain inland cells</source>
        <translation>내륙 평지 %2칸 중 %1칸에 마을이 들어섭니다</translation>
    </message>
    <message>
        <source>Monsters roam %1 of %2 plain inland cells</source>
        <translation>내륙 평지 %2칸 중 %1칸에 몬스터가 나타납니다</translation>
    </message>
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
        <source>The share of inland cells that become water before erosion.</source>
        <translation>침식 전에 물이 되는 내륙 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>침식</translation>
    </message>
    <message>
        <source>The share of coast cells, lake shores included, that each pass turns into water.</source>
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
        <source>The share of plain inland cells that get trees.</source>
        <translation>내륙 평지 중 나무가 자라는 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>언덕</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get hills.</source>
        <translation>남은 내륙 평지 중 언덕이 되는 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>산</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get mountains.</source>
        <translation>남은 내륙 평지 중 산이 되는 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>마을</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get a town.</source>
        <translation>남은 내륙 평지 중 마을이 들어서는 칸의 비율입니다.</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>몬스터</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get a monster.</source>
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
        <source>How far bays may cut into a rounded island, as a share of its radius.</source>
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
        <source>The terrain that stands for trees.</source>
        <translation>나무를 나타내는 지형입니다.</translation>
    </message>
    <message>
        <source>Hill terrain</source>
        <translation>언덕 지형</translation>
    </message>
    <message>
        <source>The terrain that stands for hills.</source>
        <translation>언덕을 나타내는 지형입니다.</translation>
    </message>
    <message>
        <source>Mountain terrain</source>
        <translation>산 지형</translation>
    </message>
    <message>
        <source>The terrain that stands for mountains.</source>
        <translation>산을 나타내는 지형입니다.</translation>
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
        <source>Only %1 of %2 rooms could be placed: %3.</source>
        <translation>방 %2개 중 %1개만 배치했습니다: %3.</translation>
    </message>
    <message>
        <source>The prefab &quot;%3&quot; has a least count of %1, but the dungeon had a place for %2.</source>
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
        <source>Unused sockets are sealed. Rooms: %1, loops: %2</source>
        <translation>빈 연결구를 막았습니다. 방: %1, 순환로: %2</translation>
    </message>
</context>
</TS>
