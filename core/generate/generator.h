#pragma once

#include "core/base/error.h"
#include "core/base/plugin_id.h"
#include "core/base/random.h"
#include "core/generate/frame.h"
#include "core/generate/parameter.h"
#include "core/model/prefab.h"
#include "core/movement/movement_model.h"

#include "core/model/tileset.h"
#include <QtPlugin>

namespace mapwright {

struct GeneratorInfo {
    enum class Kind {
        /// Creates a new layout in its area. It sees locks but not paint.
        Shaping,
        /// Adds to the existing content. It sees locks and paint.
        Finishing,
    };

    /// Lower-case letters, digits and underscores.
    QString id;
    /// Increase this whenever the same input would produce a different result.
    int version = 1;
    Kind kind = Kind::Shaping;
    QString name;
    QString description;
    QSize defaultSize{48, 32};
    /// The id of the recommended theme.
    QString theme;
    QList<Parameter> parameters;
    /// Parameter values that replace the defaults in the previews on the editor's cards.
    QVariantMap showcase;
    /// If true, a level that gets this step is put in side view, and the step runs in no other.
    bool needsSideView = false;

    bool operator==(const GeneratorInfo&) const = default;
};

/// One step's view of the level, in local coordinates. A shaping step sees the bounding box of its
/// area. A finishing step sees the whole level, regardless of its area. The runner discards any
/// change that a generator makes to fixed cells.
class MAPWRIGHT_EXPORT Generation {
public:
    /// The reasons why a cell is fixed. These are the bits of the values in fixed().
    enum Hold : quint8 {
        Locked = 1,
        /// Outside the step's area, or outside the selection that is being rerolled.
        Outside = 2,
        /// Set for finishing steps only. The terrain is fixed, but an entity may be added there.
        Painted = 4,
        /// Like Painted. Set in and around an area that the designer has marked as intentionally
        /// cut off.
        Sealed = 8,
    };

    /// A property that a step intends the level to have. See promise().
    enum class Promise {
        /// The level has an exit. Without one, it then fails its checks.
        Exit,
        /// No floor is cut off.
        Connected,
    };

    Generation() = default;
    Q_DISABLE_COPY_MOVE(Generation)
    virtual ~Generation() = default;

    /// Returns the only source of randomness that a generator may use.
    virtual Random& random() = 0;
    /// Returns the validated value of a declared parameter. Throws Error if the key is unknown.
    virtual QVariant parameter(const QString& key) const = 0;
    virtual const Legend& legend() const = 0;
    /// Returns the project's prefabs, or those that the step's parameter of type Prefabs chooses.
    virtual const QList<Prefab>& prefabs() const = 0;
    virtual const QList<Tileset>& tilesets() const = 0;
    /// Returns the size of a cell, in pixels.
    virtual QSize tileSize() const = 0;

    /// Returns the cells to edit. Do not change their bounds.
    virtual Raster<Cell>& cells() = 0;
    /// Returns the Hold bits of each cell, or 0 for a free cell. For a shaping step, the free cells
    /// are initially empty.
    virtual const Raster<quint8>& fixed() const = 0;
    /// Returns the box that the step covers in a full run. It extends beyond cells() only when a
    /// selection is rerolled. Align a lattice or a coastline to this box, so that it matches the
    /// surrounding cells.
    virtual QRect fullBounds() const = 0;
    /// Returns the objects that existed when the step began.
    virtual const QList<MapObject>& objects() const = 0;
    /// Adds an object. Does nothing if takesObject() is false for its cell. A start replaces the
    /// previous start, and an exit replaces the exits of earlier steps, unless isKept() is true for
    /// one of them. When a selection is rerolled, entities with a role are not added, and the
    /// existing ones are kept.
    virtual void addObject(const MapObject& object) = 0;
    /// Moves an element of objects() to a cell, or removes it if there is none. Does nothing if
    /// isKept() is true for it, or takesObject() is false for the cell. For finishing steps only.
    virtual void moveObject(const MapObject& object, std::optional<QPoint> cell) = 0;

    virtual void warn(const QString& message, std::optional<QPoint> cell = std::nullopt) = 0;
    /// Shows a line to the author of the generator. Unlike a warning, it is not kept with the
    /// level.
    virtual void print(const QString& line) = 0;
    /// Reports the fraction of the work done, from 0 to 1. Call it often: it throws when the user
    /// cancels, and the generator must let that exception propagate.
    virtual void progress(double done) = 0;

    /// Returns true if frames are recorded. Otherwise addFrame() does nothing, and a generator
    /// should not spend time preparing frames.
    virtual bool wantsFrames() const = 0;
    /// Records the current cells and objects as a frame. If `changed` is given, only that rectangle
    /// is copied, so it must cover all cells changed since the last frame.
    virtual void addFrame(const QString& caption, const FrameMarks& marks = {},
                          std::optional<QRect> changed = std::nullopt) = 0;

    /// Returns the level's movement rules. A step's result should be passable under these rules.
    virtual const Movement& movement() const = 0;
    /// Returns the model of the moves that the movement rules allow.
    virtual const MovementModel& movementModel() const = 0;
    /// Declares a goal of the step. Call it whether or not the step succeeds. The runner restores a
    /// promise when later hand edits break it.
    virtual void promise(Promise promise) = 0;
    /// Checks the level and repairs what it can within the step's area, without changing hand work.
    /// Updates cells() and objects(), and returns the number of fixes. For finishing steps only.
    virtual int repair() = 0;

    int integer(const QString& key) const { return parameter(key).toInt(); }
    Share share(const QString& key) const { return Share(parameter(key).toDouble()); }
    bool flag(const QString& key) const { return parameter(key).toBool(); }
    QString choice(const QString& key) const { return parameter(key).toString(); }
    /// These return 0 or null only if the parameter is declared with orNone() and left empty.
    TerrainId terrain(const QString& key) const
    {
        const Terrain* found = legend().terrain(choice(key));
        return found ? found->id : 0;
    }
    const EntityType* entityType(const QString& key) const
    {
        return legend().entityType(choice(key));
    }
    /// Returns the rows of a text map, in the format of parseTextMap().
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
    /// Returns true if the step cannot remove or replace this element of objects(): it was placed,
    /// moved or imported by hand, or it is locked or outside the area.
    bool isKept(const MapObject& object) const
    {
        return object.id != 0 || !takesObject(object.cell());
    }
};

/// The interface that a plugin implements. It must be stateless: its functions are called from
/// many threads at once, and the same input must produce the same result.
class Generator {
public:
    Generator() = default;
    Q_DISABLE_COPY_MOVE(Generator)
    virtual ~Generator() = default;

    virtual GeneratorInfo info() const = 0;
    /// Throws GenerationError if it cannot make a level. The error should name the cell that caused
    /// the failure, if there is one.
    virtual void generate(Generation& generation) const = 0;
    /// Returns the size of level that these validated parameters need, or an invalid size if any
    /// will do. A level grows to it unless the user has chosen a size.
    virtual QSize neededSize(const QVariantMap& /*parameters*/, const Legend& /*legend*/,
                             const QList<Prefab>& /*prefabs*/, const Movement& /*movement*/) const
    {
        return {};
    }

    /// Returns the prefabs that a project gets with this step if it has none for their view. They
    /// are drawn in the standard legend.
    virtual QList<Prefab> startingPrefabs() const { return {}; }
};

} // namespace mapwright

Q_DECLARE_INTERFACE(mapwright::Generator, MAPWRIGHT_GENERATOR_IID)
