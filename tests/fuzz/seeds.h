#pragma once

#include <QDir>

namespace mapwright::test {

// Each function returns valid inputs for one reader. Besides whole files there are small ones with
// one feature each, which are read many times faster.

QByteArrayList projectSeeds(const QDir& folder);
QByteArrayList dataSeeds(const QDir& folder);
QByteArrayList presetSeeds(const QDir& folder);
QByteArrayList rulesSeeds(const QDir& folder);

QByteArrayList tmxSeeds(const QDir& folder);
QByteArrayList tmjSeeds(const QDir& folder);
QByteArrayList tilesetSeeds(const QDir& folder);
QByteArrayList templateSeeds(const QDir& folder);
QByteArrayList tiledProjectSeeds(const QDir& folder);
QByteArrayList worldSeeds(const QDir& folder);

QByteArrayList ldtkSeeds(const QDir& folder);
QByteArrayList ldtkLevelSeeds(const QDir& folder);

QByteArrayList graphSeeds(const QDir& folder);
QByteArrayList scriptSeeds(const QDir& folder);
QByteArrayList textSeeds(const QDir& folder);
QByteArrayList sketchSeeds(const QDir& folder);
QByteArrayList csvSeeds(const QDir& folder);
QByteArrayList gridSeeds(const QDir& folder);
QByteArrayList sceneSeeds(const QDir& folder);

} // namespace mapwright::test
