#include "core/generate/toolkit/placeable_prefabs.h"
#include "core/generate/toolkit/prefab_pose.h"
#include "editor/features/prefabs/prefab_widgets.h"
#include "editor/features/prefabs/socket_marks.h"

namespace mapwright {

namespace {

class TurnStrip : public QWidget {
public:
    explicit TurnStrip(Workspace& workspace) : m_workspace(workspace)
    {
        setAccessibleName(Tr::tr("Turns"));
        setFixedHeight(maxSide + fontMetrics().height() + 3 * gap);
        connect(&workspace.document(), &Document::imageChanged, this, [this] { forget(); });
        followPrefab(workspace, this, [this] { forget(); });
    }

protected:
    void resizeEvent(QResizeEvent*) override { forget(); }

    void paintEvent(QPaintEvent*) override
    {
        const Prefab* prefab = m_workspace.prefab();
        if (!prefab)
            return;
        const int side = std::clamp((width() - gap) / poses - gap, 16, maxSide);
        QPainter painter(this);
        painter.translate(QPoint((width() - poses * (side + gap) + gap) / 2, gap));
        for (int pose = 0; pose < poses; ++pose) {
            const int quarters = prefab->isSideView() ? 0 : pose % 4;
            const bool isMirrored = pose >= 4 && (prefab->mirrors || !prefab->isSideView());
            if (pose == m_pictures.size()) {
                Random random(pose);
                const PrefabPose posed = PrefabPose::of(
                    rolled(m_workspace.legend(), *prefab, random), quarters, isMirrored);
                Prefab turned = posed.prefab;
                turned.tiles = {};
                turned.entities = posed.tileObjects(m_workspace.project().tilesets,
                                                    m_workspace.level().tileSize) +
                                  turned.entities;
                dropSidewaysProps(m_workspace.legend(), turned);
                m_pictures.append(
                    prefabPicture(m_workspace, turned, {side, side}, devicePixelRatio()));
            }
            const bool isAllowed = prefab->isSideView() || (prefab->turns.contains(quarters) &&
                                                            (!isMirrored || prefab->mirrors));
            QFont caption = font();
            caption.setStrikeOut(!isAllowed);
            painter.setFont(caption);
            painter.setOpacity(isAllowed ? 1 : 0.3);
            painter.drawPixmap(0, 0, m_pictures.at(pose));
            painter.drawText(
                QRect(0, side + gap / 2, side, fontMetrics().height()), Qt::AlignCenter,
                prefab->isSideView() ? Tr::tr("Sample %1").arg(pose + 1)
                                     : QString(isMirrored ? "↔ %1°" : "%1°").arg(90 * quarters));
            painter.translate(side + gap, 0);
        }
    }

private:
    static constexpr int poses = 8;
    static constexpr int gap = 6;
    static constexpr int maxSide = 76;

    void forget()
    {
        m_pictures.clear();
        update();
    }

    Workspace& m_workspace;
    QList<QPixmap> m_pictures;
};

} // namespace

QWidget* makeTurnStrip(Workspace& workspace)
{
    return new TurnStrip(workspace);
}

} // namespace mapwright
