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
        <source>%1 needs a key that cannot be reached.</source>
        <translation>%1所需的鑰匙無法取得。</translation>
    </message>
    <message>
        <source>A single cell is cut off from the start.</source>
        <translation>有一個格子與起點不相通。</translation>
    </message>
    <message>
        <source>A single cell is cut off from the largest area.</source>
        <translation>有一個格子與最大的區域不相通。</translation>
    </message>
    <message>
        <source>An area of %1 cells is cut off from the start.</source>
        <translation>一片 %1 格的區域與起點不相通。</translation>
    </message>
    <message>
        <source>An area of %1 cells is cut off from the largest one.</source>
        <translation>一片 %1 格的區域與最大的區域不相通。</translation>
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
        <source>The type &quot;%1&quot; is empty or taken.</source>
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
        <source>the layer &quot;%1&quot; shows this image, so it is not replaced</source>
        <translation>圖層「%1」正在顯示此圖片，因此不予取代</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; shows %2, which cannot be read: %3</source>
        <translation>無法讀取圖層「%1」顯示的 %2：%3</translation>
    </message>
    <message>
        <source>the name must end in .mapwright, .tmx, .tmj, .json, .txt or .png</source>
        <translation>檔名必須以 .mapwright、.tmx、.tmj、.json、.txt 或 .png 結尾</translation>
    </message>
    <message>
        <source>only .mapwright projects and .txt maps can be opened</source>
        <translation>只能開啟 .mapwright 專案和 .txt 地圖</translation>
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
        <source>the socket is not on the outline, facing outward</source>
        <translation>接口必須位於輪廓上並朝外</translation>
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
        <source>it was built for the interface %1, and this program has %2</source>
        <translation>它是為介面 %1 建置的，而本程式的介面為 %2</translation>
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
        <source>the picture would be %1×%2 pixels, and the limit is %3 a side and %4 million in all; use a smaller scale</source>
        <translation>圖片將達到 %1×%2 像素，而上限為每邊 %3 像素、總計 %4 百萬像素；請使用較小的比例</translation>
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
        <source>Export settings</source>
        <translation>匯出設定</translation>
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
        <source>Projects and text maps</source>
        <translation>專案與文字地圖</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Save over it?</source>
        <translation>磁碟上的 %1 已變更。要覆寫嗎？</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>Mapwright projects</source>
        <translation>Mapwright 專案</translation>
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
        <source>The project was saved, but its backup was not. %1</source>
        <translation>專案已儲存，但未能備份。%1</translation>
    </message>
    <message>
        <source>Mapwright was cut off with unsaved work in %1, from %2.</source>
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
        <source>The tileset image is written beside a map. The Export command repeats these settings.</source>
        <translation>圖塊集圖片會寫在地圖檔旁。「匯出」命令會沿用這些設定。</translation>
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
        <source>Give one visible character that nothing else uses.</source>
        <translation>請輸入一個未被使用的可見字元。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>字元</translation>
    </message>
    <message>
        <source>Stands for it in text maps</source>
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
        <source>The ground that it brings along where the cell&apos;s own does not suit it</source>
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
        <source>What the checks take it for</source>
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
        <source>Key colour</source>
        <translation>鑰匙顏色</translation>
    </message>
    <message>
        <source>A key opens every door of its colour</source>
        <translation>鑰匙能打開所有同色的門</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
    </message>
    <message>
        <source>Default fields</source>
        <translation>預設欄位</translation>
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
        <source>As the system</source>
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
        <source>The level with your edits. Play to watch it form.</source>
        <translation>包含編輯內容的關卡。播放即可觀看產生過程。</translation>
    </message>
    <message>
        <source>An editor for tile levels that are part generated, part painted.</source>
        <translation>結合自動產生與手繪的圖塊關卡編輯器。</translation>
    </message>
    <message>
        <source>Projects or text maps to open, each in a window of its own.</source>
        <translation>要開啟的專案或文字地圖，各在獨立的視窗中開啟。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>This level is drawn by hand. Choose a generator to lay a level under your paint.</source>
        <translation>此關卡為手繪。選擇一個產生器，即可在手繪內容之下產生關卡。</translation>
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
        <source>Objects selected: %1. A change applies to them all.</source>
        <translation>已選取 %1 個物件。變更會套用至所有這些物件。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可見</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>以格為單位</translation>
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
        <source>The share of cells that get any paint</source>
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
        <translation>整格</translation>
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
        <source>More that are not listed: %1</source>
        <translation>另有 %1 項未列出</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>錯誤：%1</translation>
    </message>
    <message>
        <source>Not playable yet. Click a problem to go there.</source>
        <translation>尚無法過關。點選問題可跳至該處。</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>無路線</translation>
    </message>
    <message>
        <source>Nothing is cut off. Place a start and an exit from the palette to see the route.</source>
        <translation>所有區域皆相通。從調色盤放置起點和出口即可查看路線。</translation>
    </message>
    <message>
        <source>Playable</source>
        <translation>可過關</translation>
    </message>
    <message>
        <source>Playable. Steps from the start to the exit: %1</source>
        <translation>可過關。從起點到出口共 %1 步</translation>
    </message>
    <message>
        <source>Click here, then click an object on the canvas.</source>
        <translation>點選此處，再點選畫布上的物件。</translation>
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
        <source>or drop a project or a text map on this window</source>
        <translation>或將專案或文字地圖拖放到此視窗</translation>
    </message>
    <message>
        <source>Shift-click: all like cells</source>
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
        <source>Click: put down</source>
        <translation>點擊：放下</translation>
    </message>
    <message>
        <source>Shift-click: put down and keep</source>
        <translation>Shift+點擊：放下並繼續</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc：取消</translation>
    </message>
    <message>
        <source>Click the object to refer to</source>
        <translation>點選要參照的物件</translation>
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
        <source>Ctrl-drag: switch snapping</source>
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
        <source>Ctrl: switch snapping</source>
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
        <source>Hall breaks at</source>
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
        <source>Smoothing pass %1 of %2: stray walls go, and nooks fill in</source>
        <translation>平滑 %1/%2：零散的牆壁消失，凹角被填平</translation>
    </message>
</context>
<context>
    <name>mapwright::IslandGenerator</name>
    <message>
        <source>Lakes: %1 of %2 inland cells become water</source>
        <translation>湖泊：%2 個內陸格子中有 %1 個變成水</translation>
    </message>
    <message>
        <source>Erosion pass %3 of %4: %1 of %2 coast cells become water</source>
        <translation>侵蝕 %3/%4：%2 個海岸格子中有 %1 個變成水</translation>
    </message>
    <message>
        <source>Trees grow on %1 of %2 plain inland cells</source>
        <translation>%2 個內陸平地格子中有 %1 個長出樹木</translation>
    </message>
    <message>
        <source>Hills rise on %1 of %2 plain inland cells</source>
        <translation>%2 個內陸平地格子中有 %1 個隆起丘陵</translation>
    </message>
    <message>
        <source>Mountains rise on %1 of %2 plain inland cells</source>
        <translation>%2 個內陸平地格子中有 %1 個隆起山脈</translation>
    </message>
    <message>
        <source>Towns stand on %1 of %2 plain inland cells</source>
        <translation>%2 個內陸平地格子中有 %1 個建起城鎮</translation>
    </message>
    <message>
        <source>Monsters roam %1 of %2 plain inland cells</source>
        <translation>%2 個內陸平地格子中有 %1 個出現怪物</translation>
    </message>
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
        <source>The share of inland cells that become water before erosion.</source>
        <translation>侵蝕前變成水的內陸格子所占的比例。</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>侵蝕</translation>
    </message>
    <message>
        <source>The share of coast cells, lake shores included, that each pass turns into water.</source>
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
        <source>The share of plain inland cells that get trees.</source>
        <translation>內陸平地中長出樹木的比例。</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get hills.</source>
        <translation>剩餘內陸平地中成為丘陵的比例。</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脈</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get mountains.</source>
        <translation>剩餘內陸平地中成為山脈的比例。</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>城鎮</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get a town.</source>
        <translation>剩餘內陸平地中建起城鎮的比例。</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get a monster.</source>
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
        <source>How far bays may cut into a rounded island, as a share of its radius.</source>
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
        <source>The terrain that stands for trees.</source>
        <translation>代表樹木的地形。</translation>
    </message>
    <message>
        <source>Hill terrain</source>
        <translation>丘陵地形</translation>
    </message>
    <message>
        <source>The terrain that stands for hills.</source>
        <translation>代表丘陵的地形。</translation>
    </message>
    <message>
        <source>Mountain terrain</source>
        <translation>山脈地形</translation>
    </message>
    <message>
        <source>The terrain that stands for mountains.</source>
        <translation>代表山脈的地形。</translation>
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
        <source>Only %1 of %2 rooms could be placed: %3.</source>
        <translation>%2 個房間中只能放置 %1 個：%3。</translation>
    </message>
    <message>
        <source>The prefab &quot;%3&quot; has a least count of %1, but the dungeon had a place for %2.</source>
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
        <source>Unused sockets are sealed. Rooms: %1, loops: %2</source>
        <translation>閒置接口已封閉。房間：%1，環路：%2</translation>
    </message>
</context>
</TS>
