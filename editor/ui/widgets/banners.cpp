#include "editor/ui/widgets/banners.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mapwright {

Banners::Banners()
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
}

void Banners::post(const QString& topic, const QString& text, const QList<Answer>& answers)
{
    dismiss(topic);
    auto* banner = new QFrame;
    banner->setObjectName("banner");
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(10, 5, 5, 5);
    row->addWidget(plainLabel(text), 1);
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.text);
        connect(button, &QPushButton::clicked, this, [this, topic, answer] {
            if (answer.act())
                dismiss(topic);
        });
        row->addWidget(button);
    }
    QToolButton* close = iconButton("close", Tr::tr("Close"));
    connect(close, &QToolButton::clicked, this, [this, topic] {
        dismiss(topic);
        emit closedByUser(topic);
    });
    row->addWidget(close);
    layout()->addWidget(banner);
    m_banners[topic] = banner;
}

void Banners::postList(const QString& topic, const QString& heading, const QStringList& lines,
                       QList<Answer> answers)
{
    constexpr int maxLines = 2;
    const auto showAll = [this, heading, lines] {
        QDialog dialog(this);
        auto* text = new QPlainTextEdit(lines.join("\n\n"));
        text->setReadOnly(true);
        text->setAccessibleName(heading);
        fillDialog(dialog, Tr::tr("Warnings"), text)->setStandardButtons(QDialogButtonBox::Close);
        dialog.resize(640, 400);
        dialog.exec();
        return false;
    };
    const QString text = heading + u'\n' + lines.mid(0, maxLines).join(u'\n');
    if (lines.size() > maxLines)
        answers.append({Tr::tr("Show all %1").arg(lines.size()), showAll});
    if (lines.isEmpty())
        dismiss(topic);
    else
        post(topic, text, answers);
}

void Banners::dismiss(const QString& topic)
{
    if (QWidget* banner = m_banners.take(topic)) {
        banner->hide();
        banner->deleteLater();
    }
}

} // namespace mapwright
