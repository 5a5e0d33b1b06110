#pragma once

#include "core/base/tr.h"
#include "core/formats/format.h"
#include "core/formats/text_map.h"

namespace mapwright {

/// A text map whose symbols may mean something other than in the project's legend.
class SymbolFormat : public Format {
public:
    Capabilities capabilities() const override { return ReadsMaps; }
    void read(const ReadTask& task) const override;
    QStringList symbolsIn(const QString& path) const override;

protected:
    /// By default, each character is a symbol, and there is no header. A line without symbols is no
    /// row of the map.
    virtual QStringList split(const QString& line) const;
    virtual int headerLinesOf(const QStringList& /*lines*/) const { return 0; }
    virtual int charactersPerCell() const { return 1; }
    /// Throws Error if the header states another size than the map has.
    virtual void checkSize(const QStringList& /*header*/, QSize /*size*/) const {}
    /// Returns true if spaces at the end of a line are cells even where the legend has no space.
    virtual bool keepsSpaces() const { return true; }

private:
    QStringList linesOf(const QString& path) const;
};

/// Rows of integers with commas between them, as LDtk writes an IntGrid.
class CsvFormat : public SymbolFormat {
public:
    QString name() const override { return Tr::tr("Grid of numbers (CSV)"); }
    QStringList extensions() const override { return {"csv"}; }

protected:
    QStringList split(const QString& line) const override;
    int headerLinesOf(const QStringList& lines) const override;
    int charactersPerCell() const override { return 8; }
};

/// The maps of pathfinding benchmarks: a header that ends in the line `map`, then rows of
/// characters.
class GridMapFormat : public SymbolFormat {
public:
    QString name() const override { return Tr::tr("Grid of characters (MAP)"); }
    QStringList extensions() const override { return {"map"}; }

protected:
    int headerLinesOf(const QStringList& lines) const override;
    void checkSize(const QStringList& header, QSize size) const override;
    bool keepsSpaces() const override { return false; }
};

} // namespace mapwright
