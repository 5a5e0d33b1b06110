#pragma once

#include "editor/features/world/world_view.h"
#include "tests/editor/user.h"

namespace mapwright::test {

/// A user whose project has several levels. They are called a, b, c and so on, and their ids count
/// from 1.
class WorldUser : public User {
public:
    explicit WorldUser(const QByteArrayList& levels, const World& world = {})
    {
        Project project = standardProject();
        for (const QByteArray& rows : levels) {
            Level level = levelOf(rows);
            level.name = QChar(u'a' + int(project.levels.size()));
            project.addLevel(level);
        }
        project.world = world;
        context().document.reset(project);
        QCoreApplication::processEvents();
    }

    WorldView& view() const { return control<WorldView>("World"); }
    const World& world() const { return project().world; }

    /// Returns where the view shows a spot of a level, which may lie outside that level.
    QPoint inView(int levelId, Spot spot) const
    {
        const QTransform toScreen =
            view().scene().level(levelId)->toWorld * view().camera().toScreen();
        return toScreen.map(spot.at * 16).toPoint();
    }
    void dragInView(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        holdOn(view(), from, modifiers);
        moveOn(view(), to);
        letGo();
    }
    void clickInView(QPoint at) { dragInView(at, at); }
    void doubleClickInView(QPoint at)
    {
        QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {},
                           view().mapTo(&window(), at));
        QCoreApplication::processEvents();
    }
    /// Returns the link's ends as the window names them.
    QString linkText(qsizetype index) const
    {
        const WorldLink link = world().links.value(index);
        return describeEnd(project(), link.from) + (link.isTwoWay ? " = " : " > ") +
               describeEnd(project(), link.to);
    }
};

} // namespace mapwright::test
