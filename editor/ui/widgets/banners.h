#pragma once

#include <QWidget>

#include <functional>

namespace mapwright {

/// Messages across the top of the window, which wait for an answer without blocking the work.
class Banners : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        /// Says whether the banner has done its job and can go.
        std::function<bool()> act;
    };

    Banners();

    /// Replaces the banner of the same topic. Every banner can also just be closed.
    void post(const QString& topic, const QString& text, const QList<Answer>& answers = {});
    /// Shows the first few lines, and the rest on request. With none it only withdraws the topic.
    void postList(const QString& topic, const QString& heading, const QStringList& lines);
    void dismiss(const QString& topic);

private:
    QHash<QString, QWidget*> m_banners;
};

} // namespace mapwright
