#pragma once

#include "editor/features/rules/current_rule.h"
#include "editor/features/rules/stamp_pictures.h"

#include <QTreeWidget>

namespace mapwright {

/// Lists the theme's rule layers, groups and rules, in the order in which their tiles lie on top of
/// each other.
class RuleTree : public QTreeWidget {
    Q_OBJECT

public:
    RuleTree(CurrentRule& current, StampPictures& pictures);

    void sync();

private:
    void syncGroup(QTreeWidgetItem& item, const RuleLayer& layer, const RuleGroup& group);
    void toggle(const QTreeWidgetItem* item);

    CurrentRule& m_current;
    StampPictures& m_pictures;
};

} // namespace mapwright
