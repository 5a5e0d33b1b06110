#pragma once

#include <QList>
#include <QString>

namespace mapwright {

/// A small finished project in resources/samples.
struct Sample {
    QString id;
    QString name;
    QString description;
    /// Says which parts were made by hand.
    QString handWork;

    QString projectPath() const { return ":/samples/" + id + ".mapwright"; }
    QString picturePath() const { return ":/samples/" + id + ".png"; }
};

QList<Sample> builtInSamples();

} // namespace mapwright
