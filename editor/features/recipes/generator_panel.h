#pragma once

#include "editor/ui/window/commands.h"
#include "editor/ui/window/context.h"

namespace mapwright {

class Form;
class StepBar;
class StepForm;
class StepList;

/// The level's recipe: its seed and size, its steps, and the settings of one of them. Every change
/// rerolls the level at once.
class GeneratorPanel : public QWidget {
    Q_OBJECT

public:
    GeneratorPanel(Context& context, const Commands& commands);

    /// The cells that the chosen step or reroll is limited to; empty if it is not.
    QRegion chosenArea() const;

signals:
    void choiceChanged();

private:
    void sync();
    void addSeedAndSize();

    Context& m_context;
    Form* m_head;
    StepList* m_list;
    StepBar* m_bar;
    StepForm* m_form;
};

} // namespace mapwright
