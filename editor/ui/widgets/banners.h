#pragma once

#include <QWidget>

#include <functional>

namespace mapwright {

/// Messages at the top of the window that wait for an answer without blocking the user.
class Banners : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        /// The action. Returns whether to close the banner.
        std::function<bool()> act;
    };

    Banners();

    /// Shows a banner, replacing any with the same topic. The user can close it without answering.
    void post(const QString& topic, const QString& text, const QList<Answer>& answers = {});
    /// Shows the first few lines, and the rest on request. With no lines, only dismisses the topic.
    void postList(const QString& topic, const QString& heading, const QStringList& lines,
                  QList<Answer> answers = {});
    void dismiss(const QString& topic);

signals:
    /// Emitted when the user closes a banner without answering.
    void closedByUser(const QString& topic);

private:
    QHash<QString, QWidget*> m_banners;
};

} // namespace mapwright
