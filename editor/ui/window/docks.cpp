#include "editor/ui/window/docks.h"

#include "core/base/tr.h"
#include "editor/ui/window/preferences.h"

#include <QDockWidget>
#include <QMenu>
#include <QTabBar>
#include <QToolBar>

namespace mapwright {

Docks::Docks(QMainWindow& window)
    : m_window(window), m_panelsMenu(new QMenu(Tr::tr("Pa&nels"), &window)),
      m_hiddenLayout(preferences::layout.get())
{
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.installEventFilter(this);
}

void Docks::addPanel(const QString& id, const QString& title, QWidget* panel, Place place)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable |
                      QDockWidget::DockWidgetFloatable);
    dock->setWidget(panel);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    m_docks[id] = dock;
    m_places[place].append(dock);
}

void Docks::addToolBar(const QString& id, QToolBar* bar, Qt::ToolBarArea area)
{
    bar->setObjectName(id);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    m_window.addToolBar(area, bar);
    m_toolBars.append(bar);
}

void Docks::raise(const QString& id)
{
    if (QDockWidget* dock = m_docks.value(id); dock && dock->isVisible() && !dock->isFloating())
        dock->raise();
}

void Docks::enlarge(const QString& id, int height)
{
    QDockWidget* dock = m_docks.value(id);
    const int growth = height - dock->height();
    for (QDockWidget* other : std::as_const(m_docks)) {
        // The panels behind a tab lie outside the window.
        const bool isNeighbour =
            other != dock && other->isVisible() && !other->isFloating() && other->x() == dock->x();
        if (isNeighbour && growth > 0 && other->height() > height) {
            m_window.resizeDocks({dock, other}, {height, other->height() - growth}, Qt::Vertical);
            return;
        }
    }
}

void Docks::setPanelsHidden(bool areHidden)
{
    m_arePanelsWanted = !areHidden;
    updateVisibility();
}

void Docks::resetLayout()
{
    m_hiddenLayout = QByteArray();
    setPanelsHidden(false);
}

QToolBar& Docks::toolBar(const QString& id) const
{
    const auto found = std::ranges::find(m_toolBars, id, &QObject::objectName);
    if (found == m_toolBars.end())
        qFatal("There is no tool bar %s", qPrintable(id));
    return **found;
}

void Docks::arrange()
{
    const auto stack = [this](Qt::DockWidgetArea area, Place place) {
        const QList<QDockWidget*> docks = (m_only.isEmpty() ? m_places : m_only).value(place);
        for (qsizetype index = 0; index < docks.size(); ++index) {
            docks[index]->setFloating(false);
            m_window.addDockWidget(area, docks[index]);
            if (index > 0)
                m_window.tabifyDockWidget(docks[index - 1], docks[index]);
            docks[index]->setVisible(place != Place::ClosedAtBottom);
        }
        if (!docks.isEmpty())
            docks.first()->raise();
        return docks.value(0);
    };
    for (QDockWidget* dock : std::as_const(m_docks))
        m_window.removeDockWidget(dock);
    QDockWidget* palette = stack(Qt::LeftDockWidgetArea, Place::TopLeft);
    QDockWidget* layers = stack(Qt::LeftDockWidgetArea, Place::BottomLeft);
    QDockWidget* generator = stack(Qt::RightDockWidgetArea, Place::TopRight);
    QDockWidget* problems = stack(Qt::RightDockWidgetArea, Place::BottomRight);
    stack(Qt::BottomDockWidgetArea, Place::ClosedAtBottom);
    m_window.resizeDocks({palette, generator}, {240, 290}, Qt::Horizontal);
    m_window.resizeDocks({palette, layers, generator, problems},
                         m_only.isEmpty() ? QList{455, 215, 460, 210} : QList{300, 370, 400, 270},
                         Qt::Vertical);
}

/// Sets the accessible name of the tab bars that the window creates for tabbed panels.
bool Docks::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ChildPolished) {
        if (auto* bar = qobject_cast<QTabBar*>(dynamic_cast<QChildEvent*>(event)->child()))
            bar->setAccessibleName(Tr::tr("Panels"));
    }
    return QObject::eventFilter(watched, event);
}

void Docks::setHasLevel(bool hasLevel)
{
    if (std::exchange(m_hasLevel, hasLevel) != hasLevel)
        updateVisibility();
}

void Docks::showOnly(const QMap<Place, QStringList>& ids)
{
    m_only.clear();
    for (const auto& [place, names] : ids.asKeyValueRange()) {
        for (const QString& id : names)
            m_only[place].append(m_docks.value(id));
    }
    for (QDockWidget* dock : m_places.value(Place::Nowhere))
        m_window.removeDockWidget(dock);
    updateVisibility();
}

void Docks::updateVisibility()
{
    const bool areShown = m_hasLevel == true && m_arePanelsWanted;
    if (!areShown || !m_only.isEmpty()) {
        if (!m_hiddenLayout)
            m_hiddenLayout = usersLayout();
        for (QDockWidget* dock : std::as_const(m_docks))
            dock->hide();
        if (areShown)
            arrange();
    } else if (const std::optional<QByteArray> layout =
                   std::exchange(m_hiddenLayout, std::nullopt)) {
        m_withheld.clear();
        if (!m_window.restoreState(*layout, layoutVersion()))
            arrange();
        withholdUnoffered();
    }
    for (QToolBar* bar : std::as_const(m_toolBars))
        bar->setVisible(m_hasLevel == true);
}

void Docks::setOffered(const QString& id, bool isOffered)
{
    if (isOffered == !m_unoffered.contains(id))
        return;
    if (isOffered)
        m_unoffered.remove(id);
    else
        m_unoffered.insert(id);
    if (m_hiddenLayout)
        return;
    QDockWidget* dock = m_docks.value(id);
    if (m_withheld.remove(id)) {
        dock->show();
    } else if (!isOffered && !dock->isHidden()) {
        m_withheld.insert(id);
        dock->hide();
    }
}

void Docks::withholdUnoffered()
{
    for (const QString& id : std::exchange(m_unoffered, {}))
        setOffered(id, false);
}

QByteArray Docks::usersLayout()
{
    for (const QString& id : std::exchange(m_withheld, {}))
        m_docks.value(id)->show();
    return m_window.saveState(layoutVersion());
}

void Docks::saveLayout()
{
    preferences::layout.set(m_hiddenLayout ? *m_hiddenLayout : usersLayout());
    withholdUnoffered();
}

void Docks::reveal(const QString& id)
{
    if (!std::exchange(m_arePanelsWanted, true))
        updateVisibility();
    m_withheld.remove(id);
    m_docks[id]->show();
    m_docks[id]->raise();
}

} // namespace mapwright
