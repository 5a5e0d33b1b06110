<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mapwright-project">
    <comment>Mapwright project</comment>
    <comment xml:lang="ko">Mapwright 프로젝트</comment>
    <comment xml:lang="zh_CN">Mapwright 项目</comment>
    <comment xml:lang="zh_TW">Mapwright 專案</comment>
    <sub-class-of type="application/json"/>
    <icon name="mapwright"/>
    <glob pattern="*.mapwright"/>
  </mime-type>
</mime-info>
