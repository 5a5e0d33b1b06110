#pragma once

#include "core/base/cancel.h"
#include "core/generate/object_mover.h"
#include "core/generate/recipe_runner.h"
#include "core/generate/toolkit/level_queries.h"

namespace mapwright {

/// The Generation that the runner passes to a generator. It protects locks, paint and the cells
/// outside the step's area from the generator.
class StepRun final : public Generation {
public:
    struct Task {
        GeneratorInfo::Kind kind = GeneratorInfo::Kind::Shaping;
        QVariantMap parameters;
        quint64 seed = 0;
        /// The step's area, within the level.
        QRegion area;
        /// The cells that may change. Set only when a selection is rerolled.
        std::optional<QRegion> selection;
        /// For Frame::stage.
        int stage = 0;
        /// The origins of the objects that came with an imported map.
        QSet<QString> imported;
        /// The id of the step, if there is one.
        QString step;

        QRegion freeCells() const { return selection ? area & *selection : area; }
    };

    /// `base` holds the result of the previous steps. After finish() it includes this step's
    /// result.
    StepRun(const Project& project, const Level& level, const HandWork& handWork, Task task,
            const RunOptions& options, Base& base);

    /// Stores the result, and adds a frame with this caption unless the last frame already shows
    /// it.
    void finish(const QString& caption);
    /// Returns the error with the generator's name added and its cell in level coordinates.
    GenerationError placed(const GenerationError& error, const QString& generator) const;

    /// Returns the types of the objects that the generator has added.
    const QSet<QString>& addedTypes() const { return m_addedTypes; }
    /// After finish(), returns the checksum of the base's cells if the step has made them all.
    std::optional<quint64> checksumOfCells() const { return m_checksumOfCells; }
    /// Returns the last lines that the generator has printed.
    const QStringList& printed() const { return m_printed; }

    Random& random() override { return m_random; }
    QVariant parameter(const QString& key) const override;
    const Legend& legend() const override { return m_project.legend; }
    const QList<Prefab>& prefabs() const override { return m_prefabs; }
    const QList<Tileset>& tilesets() const override { return m_project.tilesets; }
    QSize tileSize() const override { return m_level.tileSize; }
    Raster<Cell>& cells() override { return m_cells; }
    const Raster<quint8>& fixed() const override { return m_fixed; }
    QRect fullBounds() const override { return m_fullBounds.translated(-m_origin); }
    const QList<MapObject>& objects() const override;
    void addObject(const MapObject& object) override;
    void moveObject(const MapObject& object, std::optional<QPoint> cell) override;
    void warn(const QString& message, std::optional<QPoint> cell) override;
    void print(const QString& line) override;
    void progress(double done) override;
    bool wantsFrames() const override { return m_options.wantsFrames; }
    void addFrame(const QString& caption, const FrameMarks& marks,
                  std::optional<QRect> changed) override;
    const Movement& movement() const override { return m_level.rules.movement; }
    const MovementModel& movementModel() const override { return *m_movementModel; }
    void promise(Promise promise) override;
    int repair() override;

private:
    void prepareShaping();
    void prepareFinishing();
    void sealIntendedAreas(const Level& shown);
    /// Returns true for a generated object that the generator must see as kept.
    bool isSeenAsKept(const MapObject& object) const;
    void see(MapObject object);
    /// Returns true if an object of the base is locked, imported or outside the step's area.
    bool isHeld(const MapObject& object) const;
    /// Removes the start or the exits that a new one replaces. Returns false if they must stay.
    bool makeRoomFor(const EntityType& type);
    /// Copies the generator's free cells in `part` to the base.
    /// Returns true if they were all free.
    bool takeCells(const QRect& part);
    /// Moves `m_addedObjects` to the base. Call it before the base's objects are read.
    void takeAddedObjects();

    const Project& m_project;
    const Level& m_level;
    const HandWork& m_handWork;
    const RunOptions& m_options;
    Base& m_base;
    Task m_task;
    Random m_random;
    QList<Prefab> m_prefabs;
    std::shared_ptr<const MovementModel> m_movementModel = passageModelOf(m_level.rules.movement);
    /// The generator's origin, in level coordinates.
    QPoint m_origin;
    QRect m_fullBounds;
    Raster<Cell> m_cells;
    Raster<quint8> m_fixed;
    mutable QList<MapObject> m_seenObjects;
    mutable ObjectMover m_seenMover{m_seenObjects};
    ObjectMover m_baseMover{m_base.objects};
    /// These wait here, so that the base shares its list with the previous step for as long as it
    /// can.
    QList<MapObject> m_addedObjects;
    QSet<QString> m_addedTypes;
    QStringList m_printed;
    std::optional<quint64> m_checksumOfCells;
    /// The maximum progress reported so far, so that a progress bar never runs backwards.
    double m_done = 0;
};

} // namespace mapwright
