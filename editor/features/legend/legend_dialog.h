#pragma once

#include "editor/ui/widgets/form.h"
#include "editor/ui/window/context.h"

#include <QDialog>
#include <QListWidget>
#include <QTabBar>

namespace mapwright {

/// Adds, changes and deletes terrains and entity types. Each change is an undo step at once.
class LegendDialog : public QDialog {
    Q_OBJECT

public:
    LegendDialog(QWidget& parent, Context& context);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool showsTerrains() const { return m_tabs->currentIndex() == 0; }
    QString currentKey() const;
    QList<Choice> entries() const;
    void sync();
    void addEntry(const QString& title, bool isFeature);
    void removeEntry();
    /// Unset if the user cancels; empty for nothing in its place.
    std::optional<QString> askForReplacement();

    Context& m_context;
    Workspace& m_workspace;
    QTabBar* m_tabs;
    QListWidget* m_list;
    Form* m_form;
};

} // namespace mapwright
