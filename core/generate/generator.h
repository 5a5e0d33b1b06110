#pragma once

#include "core/error.h"
#include "core/generate/frame.h"
#include "core/generate/parameter.h"
#include "core/generate/random.h"
#include "core/model/prefab.h"

#include <QtPlugin>

namespace mapwright {

struct GeneratorInfo {
    enum class Kind {
        /// Lays out its area afresh. It sees locks but not paint.
        Shaping,
        /// Adds to what is there. It sees locks and paint.
        Finishing,
    };

    /// Lower-case letters, digits and underscores.
    QString id;
    /// Goes up whenever the same input would give another result.
    int version = 1;
    Kind kind = Kind::Shaping;
    QString name;
    QString description;
    QSize defaultSize{48, 32};
    /// The id of the theme that suits it.
    QString theme;
    QList<Parameter> parameters;
    /// Values that show it at its best, in place of the defaults, on the editor's cards.
    QVariantMap showcase;
};

/// One step's view of the level: the box around the step's area, with its own origin.
/// The runner takes back whatever a generator does to fixed cells.
class MAPWRIGHT_EXPORT Generation {
public:
    Generation() = default;
    Q_DISABLE_COPY_MOVE(Generation)
    virtual ~Generation() = default;

    /// The only source of chance that a generator may use.
    virtual Random& random() = 0;
    /// A declared parameter's value, already checked.
    virtual QVariant parameter(const QString& key) const = 0;
    virtual const Legend& legend() const = 0;
    virtual const QList<Prefab>& prefabs() const = 0;

    /// The cells to work on. Their bounds must stay as they are.
    virtual Raster<Cell>& cells() = 0;
    /// Non-zero where a cell is locked, outside the area or, for a finishing step, painted.
    virtual const Raster<quint8>& fixed() const = 0;
    /// The objects that were there when the step began.
    virtual const QList<MapObject>& objects() const = 0;
    virtual void addObject(const MapObject& object) = 0;

    virtual void warn(const QString& message, std::optional<QPoint> cell = std::nullopt) = 0;
    /// Reports the share of the work done, from 0 to 1. Call it often: when the user cancels,
    /// it throws, and the generator must let that through.
    virtual void progress(double done) = 0;

    /// If not, addFrame() does nothing, and a generator should skip preparing for it.
    virtual bool wantsFrames() const = 0;
    /// Records the cells and objects as they are. Naming the cells `changed` since the last frame
    /// saves looking at the rest.
    virtual void addFrame(const QString& caption, const FrameMarks& marks = {},
                          std::optional<QRect> changed = std::nullopt) = 0;

    int integer(const QString& key) const { return parameter(key).toInt(); }
    Share share(const QString& key) const { return Share(parameter(key).toDouble()); }
    bool flag(const QString& key) const { return parameter(key).toBool(); }
    QString choice(const QString& key) const { return parameter(key).toString(); }
    TerrainId terrain(const QString& key) const { return legend().terrain(choice(key))->id; }
};

/// What a plugin implements. It keeps no state: both functions are called from many threads at
/// once, and the same input must give the same result.
class Generator {
public:
    Generator() = default;
    Q_DISABLE_COPY_MOVE(Generator)
    virtual ~Generator() = default;

    virtual GeneratorInfo info() const = 0;
    /// Throws GenerationError if it cannot make a level.
    virtual void generate(Generation& generation) const = 0;
};

} // namespace mapwright

#define MAPWRIGHT_GENERATOR_IID "org.mapwright.Generator/1"
Q_DECLARE_INTERFACE(mapwright::Generator, MAPWRIGHT_GENERATOR_IID)
