#pragma once

#include "editor/features/recipes/step_list.h"
#include "editor/ui/window/commands.h"

class QToolButton;

namespace mapwright {

/// The buttons under the list of steps: add, remove, reseed, the area, and presets.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(Context& context, const Commands& commands, StepList& list);

    /// Enables the buttons that apply to the list's current row.
    void sync();
    /// Adds a step, runs the recipe, and selects the new row.
    void addStep(const GeneratorInfo& generator);

private:
    void fillAddMenu(QMenu& menu, const Commands& commands);
    void fillAreaMenu(QMenu& menu);

    void setArea(const QString& label, const std::optional<QRegion>& area);

    Context& m_context;
    StepList& m_list;
    QToolButton* m_remove;
    QToolButton* m_reseed;
    QToolButton* m_area;
};

} // namespace mapwright
