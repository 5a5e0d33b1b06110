#pragma once

#include "editor/features/rules/current_rule.h"
#include "editor/ui/widgets/controls.h"

#include <QWidget>

namespace mapwright {

class Form;
class PatternGrid;

/// The current rule's pattern, with the choice of what a click places.
class PatternPage : public QWidget {
public:
    PatternPage(CurrentRule& current, QAction* editGroups);

    void sync();

private:
    QList<Choice> subjects() const;

    CurrentRule& m_current;
    QAction* m_editGroups;
    Form* m_form;
    PatternGrid* m_grid;
    QList<Choice> m_subjects;
    QString m_chosen;
    int m_radius = 2;
    /// The rule that `m_chosen` and `m_radius` were set for.
    int m_ruleId = -1;
};

} // namespace mapwright
