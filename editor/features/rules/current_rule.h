#pragma once

#include "core/themes/rule_edits.h"
#include "editor/document/workspace.h"
#include "editor/ui/widgets/field.h"

namespace mapwright {

/// The rule, group or rule layer that the rule editor shows. It is kept by id, so it lasts through
/// edits and undo. A change to a built-in theme goes into a copy of it.
class CurrentRule : public QObject {
    Q_OBJECT

public:
    explicit CurrentRule(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return m_workspace; }
    /// Returns the open level's theme, or an empty one.
    const Theme& theme() const;
    RulePlace place() const;
    /// Returns null unless a rule is current.
    const PatternRule* rule() const { return ruleAt(theme(), place()); }

    void choose(int id);
    void chooseLayer(const QString& name);

    /// Makes one undo step, in which the level has an editable theme.
    bool edit(const QString& label, const std::function<void(Project&, Theme&)>& change,
              int mergeId = Document::noMerge);
    /// These read a default value and write nothing while no such thing is current.
    Binding<PatternRule> ruleBinding();
    Binding<RuleGroup> groupBinding();
    Binding<RuleLayer> layerBinding();

signals:
    /// Emitted when the choice or the project changes.
    void changed();

private:
    /// `find` returns null or the part of a theme at a place.
    template <typename Part, typename Find>
    Binding<Part> bindingFor(const Find& find);

    Workspace& m_workspace;
    /// -1 if a layer or nothing is current.
    int m_id = -1;
    QString m_layer;
};

} // namespace mapwright
