#pragma once

#include "core/base/cancel.h"
#include "core/generate/recipe_runner.h"

namespace mapwright {

/// The Generation that the runner hands to a generator. It enforces the step's area, the locks
/// and the paint, whatever the generator does.
class StepRun final : public Generation {
public:
    struct Task {
        GeneratorInfo::Kind kind = GeneratorInfo::Kind::Shaping;
        QVariantMap parameters;
        quint64 seed = 0;
        /// The step's area, within the level.
        QRegion area;
        /// Set in a reroll of a selection: the cells that it may change.
        std::optional<QRegion> selection;
        /// For Frame::stage.
        int stage = 0;
        /// The origins of the objects that came with an imported map.
        QSet<QString> imported;

        QRegion freeCells() const { return selection ? area & *selection : area; }
    };

    /// `base` holds the result of the steps before, and after finish() of this one too.
    StepRun(const Project& project, const Level& level, const HandWork& handWork, Task task,
            const RunOptions& options, Base& base);

    /// Ends with a frame of that caption, unless the generator's last one shows the result.
    void finish(const QString& caption);
    /// A generator's failure, with its name and in the level's cells.
    GenerationError placed(const GenerationError& error, const QString& generator) const;

    /// The types of the objects that the generator has added.
    const QSet<QString>& addedTypes() const { return m_addedTypes; }

    Random& random() override { return m_random; }
    QVariant parameter(const QString& key) const override;
    const Legend& legend() const override { return m_project.legend; }
    const QList<Prefab>& prefabs() const override { return m_project.prefabs; }
    Raster<Cell>& cells() override { return m_cells; }
    const Raster<quint8>& fixed() const override { return m_fixed; }
    QRect fullBounds() const override { return m_fullBounds.translated(-m_origin); }
    const QList<MapObject>& objects() const override { return m_seenObjects; }
    void addObject(const MapObject& object) override;
    void warn(const QString& message, std::optional<QPoint> cell) override;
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
    void see(MapObject object);
    /// Whether an object of the base is locked, imported or outside the step's area.
    bool isHeld(const MapObject& object) const;
    /// Removes the start or the exits that a new one replaces. Returns false if they must stay.
    bool makeRoomFor(const EntityType& type);
    /// Copies the generator's free cells in `part` to the base.
    void takeCells(const QRect& part);

    const Project& m_project;
    const Level& m_level;
    const HandWork& m_handWork;
    const RunOptions& m_options;
    Base& m_base;
    Task m_task;
    Random m_random;
    std::shared_ptr<const MovementModel> m_movementModel =
        MovementModel::of(m_level.rules.movement);
    /// Where the generator's origin lies in the level.
    QPoint m_origin;
    QRect m_fullBounds;
    Raster<Cell> m_cells;
    Raster<quint8> m_fixed;
    QList<MapObject> m_seenObjects;
    QSet<QString> m_addedTypes;
    /// The most progress reported so far, so that a progress bar never runs backwards.
    double m_done = 0;
};

} // namespace mapwright
