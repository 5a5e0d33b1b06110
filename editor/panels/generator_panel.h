#pragma once

#include "editor/app/commands.h"
#include "editor/app/context.h"
#include "editor/widgets/form.h"

namespace mapwright {

/// The seed, and a form for each step that is built from what its generator declares. Every change
/// rerolls the level at once.
class GeneratorPanel : public QWidget {
    Q_OBJECT

public:
    GeneratorPanel(Context& context, const Commands& commands);

private:
    using Plan = Regenerator::Plan;

    void sync();
    void addSeedAndSize();
    void addGeneratorChoice(qsizetype index);
    void addParameters(qsizetype index, const GeneratorInfo& info, bool areAdvanced);
    void setGenerator(Plan& plan, qsizetype index, const QString& id) const;

    Context& m_context;
    Lens<Plan> m_plan;
    Form* m_form;
    bool m_showsAdvanced = false;
};

} // namespace mapwright
