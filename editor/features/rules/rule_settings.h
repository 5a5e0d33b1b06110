#pragma once

#include "editor/features/rules/current_rule.h"
#include "editor/ui/widgets/form.h"

namespace mapwright {

/// The settings of the current rule, group or rule layer.
class RuleSettings : public Form {
public:
    explicit RuleSettings(CurrentRule& current);

    void sync();

private:
    void addRuleRows();
    void addFurtherRuleRows(const Binding<PatternRule>& binding);
    void addGroupRows();
    void addLayerRows();

    CurrentRule& m_current;
};

/// Adds the rows for noise that may be switched off.
void addNoiseRows(Form& form, const Binding<std::optional<RuleNoise>>& binding);

} // namespace mapwright
