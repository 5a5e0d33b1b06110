#pragma once

#include "core/base/error.h"
#include "core/base/plugin_id.h"
#include "core/base/random.h"
#include "core/generate/frame.h"
#include "core/generate/parameter.h"
#include "core/model/prefab.h"
#include "core/movement/movement_model.h"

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

/// One step's view of the level, with its own origin. A shaping step sees the box around its area.
/// A finishing step sees the whole level, whatever its area.
/// The runner takes back whatever a generator does to fixed cells.
class MAPWRIGHT_EXPORT Generation {
public:
    /// Why a cell is fixed: the bits of a value of fixed().
    enum Hold : quint8 {
        Locked = 1,
        /// Outside the step's area, or the selection that is being rerolled.
        Outside = 2,
        /// Set for finishing steps only. It holds the terrain, but an entity may still land there.
        Painted = 4,
        /// Like Painted, in and around an area that the designer has marked as cut off on purpose.
        Sealed = 8,
    };

    /// What a step sets out to give the level. See promise().
    enum class Promise {
        /// An exit. A level without one then fails its checks.
        Exit,
        /// No floor that is cut off.
        Connected,
    };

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
    /// The Hold bits of each cell; 0 where it is free. A shaping step finds its free cells empty.
    virtual const Raster<quint8>& fixed() const = 0;
    /// The box that the step covers in a full run. It reaches past cells() only when a selection
    /// is rerolled; a lattice or a coastline that goes by it then fits what lies around.
    virtual QRect fullBounds() const = 0;
    /// The objects that were there when the step began.
    virtual const QList<MapObject>& objects() const = 0;
    /// Ignored where !takesObject(). A start replaces the earlier one, and an exit those of earlier
    /// steps, unless one of them isKept(). A reroll of a selection adds no entity that has a role,
    /// and keeps those there are.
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

    /// The level's movement rules. What a step builds should be passable under them.
    virtual const Movement& movement() const = 0;
    /// The moves that those rules allow.
    virtual const MovementModel& movementModel() const = 0;
    /// Says what the step is for, whether or not it succeeds. The runner upholds a promise when
    /// later hand edits break it.
    virtual void promise(Promise promise) = 0;
    /// For a finishing step: checks the level, and repairs what it can within the step's area
    /// without touching hand work. Returns the number of fixes. It changes cells() and objects().
    virtual int repair() = 0;

    int integer(const QString& key) const { return parameter(key).toInt(); }
    Share share(const QString& key) const { return Share(parameter(key).toDouble()); }
    bool flag(const QString& key) const { return parameter(key).toBool(); }
    QString choice(const QString& key) const { return parameter(key).toString(); }
    /// 0, or null, only for a parameter that is declared orNone().
    TerrainId terrain(const QString& key) const
    {
        const Terrain* found = legend().terrain(choice(key));
        return found ? found->id : 0;
    }
    const EntityType* entityType(const QString& key) const
    {
        return legend().entityType(choice(key));
    }
    /// The rows of a text map, as parseTextMap() takes them.
    QStringList example(const QString& key) const { return choice(key).split(u'\n'); }

    /// Adds an entity of the project's first type with that role. Does nothing if there is none.
    void addEntity(EntityType::Role role, QPoint cell)
    {
        if (const EntityType* type = legend().entityTypeWith(role))
            addObject(MapObject::entity(type->key, cell));
    }

    bool takesObject(QPoint cell) const
    {
        return (fixed().valueOr(cell, Outside) & (Locked | Outside)) == 0;
    }
    /// Whether one of objects() stays whatever the step does: it was placed, moved or imported
    /// by hand, or it is locked or outside the area.
    bool isKept(const MapObject& object) const
    {
        return object.id != 0 || !takesObject(object.cell());
    }
};

/// What a plugin implements. It keeps no state: both functions are called from many threads at
/// once, and the same input must give the same result.
class Generator {
public:
    Generator() = default;
    Q_DISABLE_COPY_MOVE(Generator)
    virtual ~Generator() = default;

    virtual GeneratorInfo info() const = 0;
    /// Throws GenerationError if it cannot make a level, with the cell to blame if there is one.
    virtual void generate(Generation& generation) const = 0;
};

} // namespace mapwright

Q_DECLARE_INTERFACE(mapwright::Generator, MAPWRIGHT_GENERATOR_IID)
