#pragma once

#include "tests/core/fixtures.h"
#include "tests/core/side_levels.h"

namespace mapwright::test {

/// Returns ground, platforms, ladders, pools and spikes at random, with the characters of
/// `entities` among them.
inline QStringList randomSideRows(Random& random, QSize size, const QString& entities)
{
    QStringList rows(size.height(), QString(size.width(), u'.'));
    const auto fill = [&](QChar character, int width, int height, std::optional<int> top = {}) {
        const int x = between(random, -1, size.width() - 1);
        const QRect rect(x, top ? *top : between(random, 0, size.height() - 1), width, height);
        forEachCell(rect & QRect({}, size), [&](QPoint at) { rows[at.y()][at.x()] = character; });
    };
    for (int count = 0; count < size.width() / 2; ++count)
        fill(u'#', between(random, 2, 6), 1, size.height() - 1);
    for (int count = between(random, 1, size.width() * size.height() / 10); count > 0; --count) {
        const QChar character = QString("####--H~x")[between(random, 0, 8)];
        const int width = character == u'H' ? 1 : between(random, 1, character == u'x' ? 2 : 4);
        fill(character, width,
             between(random, 1, QString("H~").contains(character) ? 4 : 1 + count % 2));
    }
    for (const QChar entity : entities) {
        // Most entities stand on something, and the rest hang in the air.
        QPoint at;
        do {
            at = {between(random, 0, size.width() - 1), between(random, 0, size.height() - 2)};
        } while (entities.contains(rows[at.y()][at.x()]) ||
                 (rows[at.y() + 1][at.x()] != u'#' && between(random, 0, 12) != 0));
        rows[at.y()][at.x()] = entity;
    }
    return rows;
}

/// The red and the green key are the items that allow moves.
inline SideRules randomSideRules(Random& random)
{
    SideRules rules{between(random, 0, 4), between(random, 0, 6),
                    1 + int(between(random, 0, 2) == 0)};
    const QStringList items{"", "key_red", "key_green"};
    for (std::optional<ExtraMove>* move : {&rules.highJump, &rules.doubleJump, &rules.dash}) {
        if (between(random, 0, 4) == 0)
            *move = {items[between(random, 0, 2)],
                     between(random, 1, move == &rules.highJump ? 6 : 3)};
    }
    rules.swimItem = between(random, 0, 4) == 0 ? "key_green" : "";
    return rules;
}

} // namespace mapwright::test
