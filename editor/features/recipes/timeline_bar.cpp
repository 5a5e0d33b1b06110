#include "editor/features/recipes/timeline_bar.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"

#include <QPainter>
#include <QSlider>
#include <QStyle>

namespace mapwright {

namespace {

/// A slider with a notch where each step begins.
class StageSlider : public QSlider {
public:
    explicit StageSlider(const Timeline& timeline) : QSlider(Qt::Horizontal), m_timeline(timeline)
    {
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        {
            QPainter painter(this);
            const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
            for (const int start : m_timeline.stageStarts()) {
                const int x =
                    QStyle::sliderPositionFromValue(0, maximum(), start, width() - handle);
                painter.fillRect(x + handle / 2 - 1, 1, 2, height() - 2,
                                 palette().placeholderText());
            }
        }
        QSlider::paintEvent(event);
    }

private:
    const Timeline& m_timeline;
};

} // namespace

TimelineBar::TimelineBar(Timeline& timeline, const Commands& commands)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 3, 10, 3);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(0);
    QList<QWidget*> buttons;
    for (const QString id : {"first", "back", "play", "forward", "last"})
        buttons.append(actionButton(commands["timeline." + id]));
    auto* slider = new StageSlider(timeline);
    slider->setAccessibleName(Tr::tr("Timeline"));
    auto* caption = new ElidedLabel;
    caption->setObjectName("caption");
    auto* counter = new QLabel;
    counter->setProperty("role", "note");
    grid->addLayout(buttonRow(buttons), 0, 0, 2, 1);
    grid->addWidget(caption, 0, 1);
    grid->addWidget(counter, 0, 2);
    grid->addWidget(slider, 1, 1, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(slider, &QSlider::valueChanged, this, [&timeline](int position) {
        timeline.count() > 0 ? timeline.seek(position) : timeline.rewind();
    });
    connect(
        &timeline, &Timeline::changed, this,
        [=, this, &timeline, play = commands["timeline.play"]] {
            const QSignalBlocker blocker(slider);
            setVisible(timeline.isAvailable());
            // Without frames the slider is at the end, and moving it requests the frames.
            slider->setRange(0, std::max(timeline.count(), 1));
            slider->setValue(timeline.count() > 0 ? timeline.position() : 1);
            slider->update();
            caption->setFullText(timeline.caption());
            counter->setText(
                timeline.position() < timeline.count()
                    ? Tr::tr("Frame %1 of %2").arg(timeline.position() + 1).arg(timeline.count())
                    : QString());
            play->setIcon(icon(timeline.isPlaying() ? "pause" : "play"));
        });
}

} // namespace mapwright
