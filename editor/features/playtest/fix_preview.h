#pragma once

#include "core/repair/repair.h"
#include "editor/document/background_job.h"
#include "editor/features/playtest/mode.h"
#include "editor/ui/window/context.h"

namespace mapwright {

class Canvas;
class CanvasCard;

/// Computes a repair off the GUI thread and shows it on the canvas, to be applied or discarded.
class FixPreview : public Mode {
    Q_OBJECT

public:
    FixPreview(Canvas& canvas, Context& context);

    /// Offers a fix for `problem`, or for all problems if it is nullopt.
    void offer(const std::optional<Problem>& problem);

protected:
    QString name() const override { return Tr::tr("Fix"); }
    QString hint() const override;
    void paint(OverlayPainter& overlay) const override;
    void confirm() override;
    void resume() override;
    void ended() override;

private:
    using Job = BackgroundJob<std::shared_ptr<const Repair>>;

    void search(bool mayTouchEdits);
    void deliver(const Job::Outcome& outcome);
    void scrollIntoView();
    /// Returns whether a step that makes these fixes for every seed can be added to the recipe.
    bool canAddRepairStep() const;
    void addRepairStep();

    Canvas& m_canvas;
    Context& m_context;
    CanvasCard* m_card;
    std::optional<Problem> m_problem;
    Job m_job;
    /// Null while there is nothing to apply.
    std::shared_ptr<const Repair> m_repair;
};

} // namespace mapwright
