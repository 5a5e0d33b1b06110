#pragma once

#include "editor/app/menus.h"

#include <QMainWindow>

namespace mapwright {

/// A window's panels and tool bars: where they are, and hiding, remembering and resetting that.
class Docks : public QObject {
    Q_OBJECT

public:
    /// Adds its own commands to `viewMenu`.
    Docks(QMainWindow& window, const Parts& parts, QMenu& viewMenu);

    /// With no level there is nothing for the panels to show.
    void setHasLevel(bool hasLevel);
    void saveLayout() const;
    /// Brings a panel to the front, opening it if need be.
    void reveal(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addPanels(const Parts& parts, QMenu& viewMenu);
    void addToolBars(const Parts& parts);
    void followWork(Context& context);
    void arrange();
    void updateVisibility();

    QMainWindow& m_window;
    QMap<QString, QDockWidget*> m_docks;
    QList<QToolBar*> m_toolBars;
    bool m_hasLevel = false;
    bool m_arePanelsWanted = true;
    /// While the panels are hidden, the layout to come back to; empty for the usual one.
    std::optional<QByteArray> m_hiddenLayout;
};

} // namespace mapwright
