#pragma once

#include "editor/ui/widgets/banners.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/window/context.h"

#include <QPointer>

class QLabel;
class QPlainTextEdit;

namespace mapwright {

/// Returns a binding to the regenerator's plan. Setting a field rerolls the level.
Binding<Regenerator::Plan> planBinding(Regenerator& regenerator);

/// The settings of one step, built from what its generator declares.
class StepForm : public Form {
    Q_OBJECT

public:
    StepForm(Context& context, Banners& banners);

    /// Shows the settings of `stage`, which is a step, a reroll, or -1 for none.
    void showStage(int stage);

private:
    using Plan = Regenerator::Plan;

    void build(const Recipe& recipe);
    void addGeneratorChoice(const Step& step);
    void addScriptFile(const Step& step);
    void addPrintedLines();
    /// Updates the two widgets that those add. They change during a drag, so the form is not
    /// rebuilt.
    void showScriptState(const Step& step);
    void addParameters(const GeneratorInfo& info, bool areAdvanced);
    void setGenerator(Plan& plan, qsizetype index, const QString& id) const;

    Context& m_context;
    Banners& m_banners;
    Binding<Plan> m_plan;
    int m_stage = -1;
    bool m_showsAdvanced = false;
    QPointer<QLabel> m_scriptNote;
    QPointer<QPlainTextEdit> m_printed;
};

} // namespace mapwright
