#pragma once

#include "core/generate/recipe_runner.h"

namespace mapwright {

/// The Generation that the runner hands to a generator. It enforces the step's area, the locks
/// and the paint, whatever the generator does.
class StepRun final : public Generation {
public:
    /// `base` holds the result of the steps before, and after finish() of this one too.
    StepRun(const Project& project, const Level& level, const Step& step, GeneratorInfo::Kind kind,
            QVariantMap parameters, const RunOptions& options, Base& base);

    void finish();
    /// A generator's failure, with its name and in the level's cells.
    GenerationError placed(const GenerationError& error, const QString& generator) const;

    Random& random() override { return m_random; }
    QVariant parameter(const QString& key) const override;
    const Legend& legend() const override { return m_project.legend; }
    const QList<Prefab>& prefabs() const override { return m_project.prefabs; }
    Raster<Cell>& cells() override { return m_cells; }
    const Raster<quint8>& fixed() const override { return m_fixed; }
    QRect fullBounds() const override { return m_fixed.bounds(); }
    const QList<MapObject>& objects() const override { return m_seenObjects; }
    void addObject(const MapObject& object) override;
    void warn(const QString& message, std::optional<QPoint> cell) override;
    void progress(double done) override;
    bool wantsFrames() const override { return m_options.wantsFrames; }
    void addFrame(const QString& caption, const FrameMarks& marks,
                  std::optional<QRect> changed) override;

private:
    void prepareShaping();
    void prepareFinishing();
    void see(MapObject object);
    /// Copies the generator's free cells in `part` to the base.
    void takeCells(const QRect& part);

    const Project& m_project;
    const Level& m_level;
    const RunOptions& m_options;
    Base& m_base;
    QVariantMap m_parameters;
    Random m_random;
    /// Where the generator's origin lies in the level.
    QPoint m_origin;
    Raster<Cell> m_cells;
    Raster<quint8> m_fixed;
    QList<MapObject> m_seenObjects;
    /// The most progress reported so far, so that a progress bar never runs backwards.
    double m_done = 0;
};

} // namespace mapwright
