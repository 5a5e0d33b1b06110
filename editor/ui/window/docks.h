#pragma once

#include <QMainWindow>

namespace mapwright {

/// A window's panels and tool bars: where they are, and hiding, remembering and resetting that.
class Docks : public QObject {
    Q_OBJECT

public:
    /// Where a panel is until the user moves it. Those in one place are tabs.
    /// One that is Nowhere appears only through showOnly().
    enum class Place { TopLeft, BottomLeft, TopRight, BottomRight, ClosedAtBottom, Nowhere };

    explicit Docks(QMainWindow& window);

    /// Features call WindowParts::addPanel(), which also adds a command to panelsMenu().
    void addPanel(const QString& id, const QString& title, QWidget* panel, Place place);
    QMenu& panelsMenu() const { return *m_panelsMenu; }
    void addToolBar(const QString& id, QToolBar* bar, Qt::ToolBarArea area);
    /// One of fileBar, optionsBar and toolsBar.
    QToolBar& toolBar(const QString& id) const;

    /// With no level there is nothing for the panels to show.
    void setHasLevel(bool hasLevel);
    /// Shows these panels in place of the user's layout, which an empty map brings back.
    void showOnly(const QMap<Place, QStringList>& ids);
    void saveLayout() const;
    /// Brings a panel to the front, opening it if need be.
    void reveal(const QString& id);
    /// Brings a panel in front of those that share its place, if it is open and docked.
    void raise(const QString& id);
    bool arePanelsHidden() const { return !m_arePanelsWanted; }
    void setPanelsHidden(bool areHidden);
    void resetLayout();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void updateVisibility();

    QMainWindow& m_window;
    QMap<QString, QDockWidget*> m_docks;
    QMap<Place, QList<QDockWidget*>> m_places;
    QMap<Place, QList<QDockWidget*>> m_only;
    QMenu* m_panelsMenu = nullptr;
    QList<QToolBar*> m_toolBars;
    /// Unset until the window has all its panels.
    std::optional<bool> m_hasLevel;
    bool m_arePanelsWanted = true;
    /// While the panels are hidden, the layout to come back to; empty for the usual one.
    std::optional<QByteArray> m_hiddenLayout;
};

} // namespace mapwright
