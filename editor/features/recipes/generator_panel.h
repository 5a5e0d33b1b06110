#pragma once

#include "editor/ui/widgets/banners.h"
#include "editor/ui/window/commands.h"
#include "editor/ui/window/context.h"

#include <QWidget>

namespace mapwright {

class Form;
class StepBar;
class StepForm;
class StepList;

/// Edits the level's recipe: its seed and size, its steps, and the settings of one step. Every
/// change rerolls the level immediately.
class GeneratorPanel : public QWidget {
    Q_OBJECT

public:
    GeneratorPanel(Context& context, const Commands& commands, Banners& banners);

    /// Returns the cells that the selected step or reroll is limited to. Empty if there is no
    /// limit.
    QRegion chosenArea() const;

    void addStep(const GeneratorInfo& generator);
    /// Shows the recipe as it is now.
    void sync();

signals:
    void choiceChanged();

private:
    void addSeedAndSize();

    Context& m_context;
    Form* m_head;
    StepList* m_list;
    StepBar* m_bar;
    StepForm* m_form;
};

} // namespace mapwright
