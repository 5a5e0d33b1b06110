#pragma once

#include "core/base/tr.h"
#include "core/formats/format.h"
#include "core/formats/tiled/syntax/dialect.h"

namespace mapwright {

class TmxFormat : public Format {
public:
    QString name() const override { return Tr::tr("Tiled map (TMX)"); }
    QStringList extensions() const override { return {"tmx"}; }
    Capabilities capabilities() const override
    {
        return ReadsMaps | Exports | ChecksArt | SavesMaps | StoresLinks;
    }
    void read(const ReadTask& task) const override;
    void write(const ExportTask& task) const override;
    QList<ExportOption> options(const ExportSettings& settings) const override;
    void reconcile(ExportSettings& settings, bool mayChangeFormat) const override;
    SavedFile saveMap(const Project& project, const Level& map, const QString& path,
                      bool isUpdate) const override;
    QStringList settingsFilesOf(const QString& path) const override;
    QStringList tilesetExtensions() const override { return {"tsx"}; }
    int readTileset(Project& project, const QString& path, QStringList& warnings) const override;

    SavedFile saveTileset(const Tileset& tileset) const override;
    QString templateExtension() const override { return "tx"; }
    ObjectTemplate readTemplate(Project& project, const QString& path) const override;
    QByteArray writeTemplate(const Project& project, const ObjectTemplate& written) const override;

protected:
    virtual TiledSyntax syntax() const { return TiledSyntax::Xml; }
};

/// The reader detects the syntax itself, so read() is the same as for TMX.
class TmjFormat : public TmxFormat {
public:
    QString name() const override { return Tr::tr("Tiled JSON map (TMJ)"); }
    QStringList extensions() const override { return {"tmj", "json"}; }
    QStringList tilesetExtensions() const override { return {"tsj"}; }
    QString templateExtension() const override { return "tj"; }

protected:
    TiledSyntax syntax() const override { return TiledSyntax::Json; }
};

/// Tiled's Lua form, fitted to LÖVE's Simple Tiled Implementation. It cannot be opened, because
/// opening a file runs no code.
class LuaMapFormat : public Format {
public:
    QString name() const override { return Tr::tr("Lua map for LÖVE"); }
    QStringList extensions() const override { return {"lua"}; }
    Capabilities capabilities() const override { return Exports | ChecksArt | StoresLinks; }
    void write(const ExportTask& task) const override;
    QList<ExportOption> options(const ExportSettings& settings) const override;
    void reconcile(ExportSettings& settings, bool mayChangeFormat) const override;
};

} // namespace mapwright
