#pragma once

#include "editor/ui/widgets/form.h"
#include "editor/ui/window/context.h"

#include <QDialog>
#include <QListWidget>
#include <QTabBar>

namespace mapwright {

/// Adds, changes and deletes terrains, entity types and the fields of levels. Each change
/// immediately becomes an undo step.
class LegendDialog : public QDialog {
    Q_OBJECT

public:
    LegendDialog(QWidget& parent, Context& context);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool showsTerrains() const { return m_tabs->currentIndex() == 0; }
    bool showsLevels() const { return m_tabs->currentIndex() == 2; }
    QString currentKey() const;
    QList<Choice> entries() const;
    void sync();
    void addEntry(const QString& title, bool isFeature);
    void removeEntry();
    /// Returns the replacement's key, an empty string for no replacement, or nullopt if the user
    /// cancels.
    std::optional<QString> askForReplacement();

    Context& m_context;
    Workspace& m_workspace;
    QTabBar* m_tabs;
    QListWidget* m_list;
    Form* m_form;
};

} // namespace mapwright
