<?xml version="1.0" encoding="UTF-8"?>
<tileset name="unlisted" tilewidth="16" tileheight="16" objectalignment="topright">
 <image source="../art/sheet.png"/>
</tileset>
