#pragma once

#include "editor/features/rules/current_rule.h"
#include "editor/features/rules/stamp_pictures.h"
#include "editor/ui/window/commands.h"

#include <QStackedWidget>
#include <QWidget>

namespace mapwright {

class PatternPage;
class RuleSettings;
class RuleTree;
class StampsPage;

/// The rule editor: the list of rules, and the current one's pattern, tiles and settings, side by
/// side.
class RulesPanel : public QWidget {
public:
    /// The `rules.*` commands must exist.
    RulesPanel(CurrentRule& current, const Commands& commands);

    QSize sizeHint() const override { return {1100, 290}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void sync();

    CurrentRule& m_current;
    StampPictures m_pictures;
    RuleTree* m_tree;
    PatternPage* m_pattern;
    StampsPage* m_stamps;
    RuleSettings* m_settings;
    QWidget* m_settingsArea;
    QStackedWidget* m_pages;
};

} // namespace mapwright
