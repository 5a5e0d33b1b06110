#pragma once

#include "editor/app/commands.h"
#include "editor/app/context.h"

#include <QScrollArea>

namespace mapwright {

/// What shows while no project is open: a card for each generator, and the recent files.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    WelcomePage(const Context& context, const Commands& commands);

signals:
    void levelChosen(const mapwright::Level& level, const QList<mapwright::Frame>& frames);
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* m_recent;
};

} // namespace mapwright
