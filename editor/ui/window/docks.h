#pragma once

#include <QMainWindow>
#include <QSet>

namespace mapwright {

/// Manages a window's panels and tool bars: places and hides them, and saves and resets the layout.
class Docks : public QObject {
    Q_OBJECT

public:
    /// The default position of a panel. Panels in the same place become tabs. A panel whose place
    /// is Nowhere appears only through showOnly().
    enum class Place { TopLeft, BottomLeft, TopRight, BottomRight, ClosedAtBottom, Nowhere };

    explicit Docks(QMainWindow& window);

    /// Adds a panel. Features call WindowParts::addPanel() instead, which also adds a command to
    /// panelsMenu().
    void addPanel(const QString& id, const QString& title, QWidget* panel, Place place);
    QMenu& panelsMenu() const { return *m_panelsMenu; }
    void addToolBar(const QString& id, QToolBar* bar, Qt::ToolBarArea area);
    /// Returns a tool bar. `id` is fileBar, optionsBar or toolsBar.
    QToolBar& toolBar(const QString& id) const;

    /// Hides the panels while there is no level, because they have nothing to show.
    void setHasLevel(bool hasLevel);
    /// Shows these panels instead of the user's layout. An empty map restores that layout.
    void showOnly(const QMap<Place, QStringList>& ids);
    /// Hides a panel while the level has no use for it, and shows it again afterwards unless the
    /// user had closed it. reveal() still opens it.
    void setOffered(const QString& id, bool isOffered);
    void saveLayout();
    /// Brings a panel to the front, opening it if necessary.
    void reveal(const QString& id);
    /// Brings a panel to the front of its tab group, if it is open and docked.
    void raise(const QString& id);
    /// Makes a docked panel at least this tall, at the cost of its neighbour.
    void enlarge(const QString& id, int height);
    bool arePanelsHidden() const { return !m_arePanelsWanted; }
    void setPanelsHidden(bool areHidden);
    void resetLayout();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A layout that was saved with other panels is not restored, because it has no place for the
    /// new ones.
    int layoutVersion() const { return int(m_docks.size()); }
    void arrange();
    void updateVisibility();
    /// Returns the layout that the user has chosen, including the panels that are not offered.
    QByteArray usersLayout();
    void withholdUnoffered();

    QMainWindow& m_window;
    QMap<QString, QDockWidget*> m_docks;
    QMap<Place, QList<QDockWidget*>> m_places;
    QMap<Place, QList<QDockWidget*>> m_only;
    QSet<QString> m_unoffered;
    /// Those of `m_unoffered` that would otherwise be open.
    QSet<QString> m_withheld;
    QMenu* m_panelsMenu = nullptr;
    QList<QToolBar*> m_toolBars;
    /// Unset until the window has all its panels.
    std::optional<bool> m_hasLevel;
    bool m_arePanelsWanted = true;
    /// The layout to restore, set while the panels are hidden. Empty for the default layout.
    std::optional<QByteArray> m_hiddenLayout;
};

} // namespace mapwright
