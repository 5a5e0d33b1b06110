#pragma once

#include "core/generate/generator.h"

namespace mapwright {

/// Reports the progress of a long loop, seldom enough to cost nothing.
class LoopProgress {
public:
    /// The loop takes about `steps` steps, and the work from `from` to `to`.
    LoopProgress(Generation& generation, qint64 steps, double from, double to)
        : m_generation(generation), m_steps(std::max<qint64>(steps, 1)), m_from(from), m_to(to)
    {
    }

    void step()
    {
        constexpr int stepsPerReport = 4096;
        if (m_done++ % stepsPerReport == 0) {
            const double share = std::min(1.0, double(m_done) / double(m_steps));
            m_generation.progress(m_from + (m_to - m_from) * share);
        }
    }

private:
    Generation& m_generation;
    qint64 m_steps;
    qint64 m_done = 0;
    double m_from;
    double m_to;
};

} // namespace mapwright
